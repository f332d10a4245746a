// release.mk puts this before every file that zig builds for glibc.
//
// zig's run-time library has its own memset, memcpy and memmove, on the oldest vectors, and the linker
// prefers them. glibc's use the widest that the CPU has. A reference that names a version can only be to
// those.
#ifndef LM_MEMORY_GLIBC_MEMORY_H
#define LM_MEMORY_GLIBC_MEMORY_H

#ifdef __x86_64__
__asm__(
    ".symver memset, memset@GLIBC_2.2.5\n"
    ".symver memcpy, memcpy@GLIBC_2.14\n"
    ".symver memmove, memmove@GLIBC_2.2.5");
#else
__asm__(
    ".symver memset, memset@GLIBC_2.17\n"
    ".symver memcpy, memcpy@GLIBC_2.17\n"
    ".symver memmove, memmove@GLIBC_2.17");
#endif

#endif

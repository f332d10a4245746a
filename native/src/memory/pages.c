#include "memory/pages.h"

#ifdef _WIN32

#include <windows.h>

void *lm_pages_map(size_t bytes) {
  return VirtualAlloc(NULL, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void lm_pages_unmap(void *pages, size_t bytes) {
  (void)bytes;
  (void)VirtualFree(pages, 0, MEM_RELEASE);
}

#else

#include <sys/mman.h>

void *lm_pages_map(size_t bytes) {
  void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  if (pages == MAP_FAILED) return NULL;
#ifdef MADV_HUGEPAGE
  // One fault then brings 2 MiB, and a transform's long strides miss the TLB less.
  (void)madvise(pages, bytes, MADV_HUGEPAGE);
#endif
  return pages;
}

void lm_pages_unmap(void *pages, size_t bytes) { (void)munmap(pages, bytes); }

#endif

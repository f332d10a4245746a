// Hooks that only the test builds give a meaning to.
#ifndef LM_WORD_CHECK_H
#define LM_WORD_CHECK_H

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define LM_ADDRESS_SANITIZER 1
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define LM_ADDRESS_SANITIZER 1
#endif

// States an invariant.
#ifdef LM_CHECKED
#include <assert.h>
#define LM_ASSERT(condition) assert(condition)
#else
#define LM_ASSERT(condition) ((void)(0 && (condition)))
#endif

// LM_SECRET marks bytes that no branch or address may depend on. LM_DECLASSIFY says that bytes computed from
// secrets are public by design; each use gives its reason.
#ifdef LM_VALGRIND
#include <valgrind/memcheck.h>
#define LM_SECRET(address, bytes) ((void)VALGRIND_MAKE_MEM_UNDEFINED(address, bytes))
#define LM_DECLASSIFY(address, bytes) ((void)VALGRIND_MAKE_MEM_DEFINED(address, bytes))
#else
#define LM_SECRET(address, bytes) ((void)(address), (void)(bytes))
#define LM_DECLASSIFY(address, bytes) ((void)(address), (void)(bytes))
#endif

#endif

// How a program under qemu talks to a plugin: by system calls that Linux does not have.
#ifndef LM_TEST_QEMU_REQUESTS_H
#define LM_TEST_QEMU_REQUESTS_H

#include <stdint.h>

enum {
  TRACE_WATCH = 0x4c00,  // starts or stops tracing, as its argument says
  TRACE_REPORT,          // asks for what the plugin has gathered
};

// The hash of a trace after one more address.
static inline __attribute__((always_inline)) uint64_t trace_extend(uint64_t hash, uint64_t address) {
  hash = (hash ^ address) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 29;
}

#endif

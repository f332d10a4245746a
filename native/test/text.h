// Characters in memory, as the lm_text that lm_format writes or lm_parse reads.
#ifndef LM_TEST_TEXT_H
#define LM_TEST_TEXT_H

#include "algorithm/radix/radix.h"

static inline void test_write_piece(void *text, char *buffer, size_t at, size_t count) {
  memcpy((char *)text + at, buffer, count);
}

static inline void test_read_piece(void *text, char *buffer, size_t at, size_t count) {
  memcpy(buffer, (char *)text + at, count);
}

static inline lm_text test_text_into(char *text) { return (lm_text){test_write_piece, text}; }
static inline lm_text test_text_from(char *text) { return (lm_text){test_read_piece, text}; }

#endif

// Conversion goes through chunks: the digits of a number in the largest power of the radix that fits a limb.
// Chunks are stored one a limb, least significant first. The number that m chunks make fits m limbs, so
// the two forms replace each other in place.
#ifndef LM_ALGORITHM_RADIX_CHUNKS_H
#define LM_ALGORITHM_RADIX_CHUNKS_H

#include "algorithm/context.h"

// A hexadecimal chunk is a whole limb, so its base wraps around to 0.
enum { LM_HEX = 16, LM_HEX_LIMB = 16 };

typedef struct {
  unsigned radix;
  unsigned digits;  // in a chunk
  lm_limb base;     // radix^digits
} lm_chunking;

// Writes the ceil(digits / chunking->digits) chunks as text, or reads them. Reading fails on a bad character.
// Needs: digits >= 1.
void lm_write_chunks(char *text, size_t digits, const lm_limb *chunks, const lm_chunking *chunking);
bool lm_read_chunks(lm_limb *chunks, const char *text, size_t digits, const lm_chunking *chunking);

// Writes the digits of a in a radix that is a power of two, which needs no chunks.
void lm_write_bit_fields(char *text, size_t digits, const lm_limb *a, size_t n, unsigned radix);

// Replaces a number below base^m with its m >= 1 chunks, or the chunks with their number.
void lm_split_chunks(const lm_context *cx, lm_limb *x, size_t m, lm_limb base);
void lm_join_chunks(const lm_context *cx, lm_limb *x, size_t m, lm_limb base);

// base^chunks = limbs B^zeros. An even radix gives its powers many zero limbs, which no product need see.
typedef struct {
  size_t chunks;
  const lm_limb *limbs;
  size_t n;
  size_t zeros;
} lm_power;

enum { LM_MAX_LEVELS = 32 };

// The powers that halve m chunks again and again, until fewer than `threshold` are left. Level i cuts off the
// low m >> (i + 1) chunks, from pieces that have at most i more than m >> i. Returns the number of levels.
// The limbs live in scratch.
// Needs: 1 <= m < 2^LM_MAX_LEVELS; threshold >= 2.
size_t lm_halving_powers(const lm_context *cx, lm_power powers[LM_MAX_LEVELS], size_t m, lm_limb base,
                         size_t threshold);

typedef void lm_piece_step(const lm_context *cx, lm_limb *x, size_t m, const void *argument);

// Applies step to each of the 2^level pieces into which the levels above this one cut the m chunks of x.
void lm_each_piece(const lm_context *cx, lm_limb *x, size_t m, const lm_power *powers, size_t level,
                   lm_piece_step *step, const void *argument);

#endif

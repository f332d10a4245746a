// The fields of the number-theoretic transform, and the kernels that each back end gives it.
//
// A number of L limbs is a polynomial modulo x^L - 1, taken modulo each prime. A butterfly splits a modulus
// x^2h - w^2 into x^h - w and x^h + w (Bernstein, "Multidigit multiplication for mathematicians", 2001).
//
// The first splits make one polynomial for each lane of a vector. From there a "row" is one coefficient of
// every lane, and no kernel moves anything between lanes. The splits form a tree whose nodes are numbered as
// in a heap, from 1. It stops at leaves of 4 to 7 rows, which are multiplied directly, so L may be 4, 5, 6 or
// 7 times a power of two.
#ifndef LM_VECTOR_TRANSFORM_NTT_H
#define LM_VECTOR_TRANSFORM_NTT_H

#include "word/word.h"

enum {
  LM_NTT_MAX_PRIMES = 4,
  LM_NTT_PRIME_BITS = 50,
  LM_NTT_MAX_LANES = 8,
  LM_NTT_MAX_DEPTH = 23,  // of the tree
  LM_NTT_MIN_LEAF = 4,
  LM_NTT_MAX_LEAF = 7,
};

// Row d holds the root w of each lane's first node at depth d. With z[b] of order 2^(b + 2), lane t has the
// product of z[d + b] over the bits b of t. So z[d] is in lane 1, and 1 is in lane 0.
typedef lm_limb lm_ntt_first_roots[LM_NTT_MAX_DEPTH][LM_NTT_MAX_LANES];

// A prime in (2^50 - 2^32, 2^50 - 2^28). Its multipliers are held times the back end's radix R, below p.
typedef struct {
  lm_limb p;
  lm_limb inverse;                      // 1 / p mod 2^64
  lm_limb earlier[LM_NTT_MAX_PRIMES];   // multipliers: 1 over each prime before this one
  lm_limb scale[LM_NTT_MAX_DEPTH + 1];  // multipliers, by depth: R over the number of leaves in all lanes
  lm_limb bias[2];                      // (B - 1) 2^85 and (B - 1) 2^128: see algorithm/mul/transform.c
  lm_ntt_first_roots forward;           // multipliers
  lm_ntt_first_roots backward;          // their inverses
} lm_ntt_field;

typedef enum { LM_NTT_SET, LM_NTT_ADD, LM_NTT_SUBTRACT } lm_ntt_mode;

// Applies 1 or 2 levels of butterflies to `count` neighbouring nodes of `size` limbs each. roots points to
// the whole tree's, and node is the first of them.
typedef void lm_ntt_pass(const lm_ntt_field *field, lm_limb *x, size_t size, const lm_limb *roots,
                         size_t node, size_t count, unsigned levels);

// The last is for rows that will have left the caches before they are read.
typedef enum { LM_NTT_BACKWARD, LM_NTT_FORWARD, LM_NTT_FORWARD_PAST_CACHES } lm_ntt_direction;

// Where the quarters of a node lie: quarter i starts at first + i step.
typedef struct {
  lm_limb *first;
  size_t step;
} lm_ntt_quarters;

// r = a b / R, or r plus or minus that, on the two leaves below each of `count` nodes. roots points to the
// first node's root.
// Overlap: any of r, a and b may be the same.
typedef void lm_ntt_leaves(const lm_ntt_field *field, lm_limb *r, const lm_limb *a, const lm_limb *b,
                           size_t leaf, const lm_limb *roots, size_t count, lm_ntt_mode mode);

// Only the back end that wrote a row can read it. Lengths count limbs, and are multiples of lanes^2.
typedef struct {
  size_t lanes;
  unsigned radix_bits;   // R = 2^radix_bits
  lm_ntt_field *fields;  // LM_NTT_MAX_PRIMES of them, which only lm_ntt_fill_fields writes

  // roots = a row for each node of a tree of this depth >= 1, from row 1 on.
  void (*fill_roots)(const lm_ntt_field *field, lm_limb *roots, const lm_ntt_first_roots first,
                     unsigned depth);

  // x = the first `count` limbs of the rows of a, which is padded with zeros from an <= length limbs. Row i
  // holds limb i of each of the lanes' parts of a, so starting further into a gives later rows.
  void (*spread)(const lm_ntt_field *field, lm_limb *x, size_t count, size_t length, const lm_limb *a,
                 size_t an);

  lm_ntt_pass *forward;
  lm_ntt_pass *backward;  // undoes forward, but for a factor of 2 a level

  // Two levels of either, on one node whose quarters have `quarter` limbs each. It saves a copy.
  void (*moving_pass)(const lm_ntt_field *field, lm_ntt_quarters to, lm_ntt_quarters from, size_t quarter,
                      const lm_limb *roots, size_t node, lm_ntt_direction direction);

  lm_ntt_leaves *multiply;

  // Undoes spread and the scaling of a tree of this depth, adds bias to each coefficient, and writes to
  // digits[prime] its digit in the mixed radix of the primes (Garner, "The residue number system", 1959).
  // The earlier digits must be there already.
  void (*gather)(const lm_ntt_field *field, lm_limb *const digits[], unsigned prime, const lm_limb *x,
                 size_t length, unsigned depth, lm_limb bias);

  // r = digits[0] + p (digits[1] + q digits[2]) mod B^n, with each array read as a number. Each is readable
  // up to the next multiple of the lanes. Null where the row kernels are as fast.
  // Overlap: r may be digits[0].
  void (*recombine)(lm_limb *r, size_t n, lm_limb *const digits[], lm_limb p, lm_limb q);
} lm_ntt_kernels;

void lm_ntt_fill_fields(const lm_ntt_kernels *kernels);

#endif

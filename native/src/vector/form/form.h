// Arithmetic modulo m in a working form: the small interface that every exponentiation is written over.
//
// An element stands for x R mod m, where R = 2^radix_bits (Montgomery, "Modular multiplication without trial
// division", 1985). It need not be fully reduced, and only its kernel knows its layout. It holds `ways`
// independent values side by side, each with its own modulus, and every operation works on all of them.
//
// The time of the kernels in this layer depends on the form's lengths alone, never on a modulus or a value.
#ifndef LM_VECTOR_FORM_FORM_H
#define LM_VECTOR_FORM_FORM_H

#include "word/word.h"

enum { LM_MOST_WAYS = 8 };

typedef struct lm_form lm_form;

// Elements are 64-byte aligned, or lie a multiple of `width` limbs after one that is. Each kernel states a
// range for them, which holds whatever `load` takes, and which none of its operations leaves.
typedef struct {
  // Fills in one way's share of the constants. Needs: m is odd and has `limbs` limbs; ways go in order.
  void (*prepare)(const lm_form *form, lm_limb *constants, size_t way, const lm_limb *m);
  // Lays out a < 2^load_bits as one way of x, with no scaling by R.
  void (*load)(const lm_form *form, lm_limb *x, size_t way, const lm_limb *a);
  // The reverse, into limbs + 1 limbs: some number congruent to that way of x, below 2^(bits + 57).
  void (*store)(const lm_form *form, lm_limb *r, const lm_limb *x, size_t way);
  // r = a b / R. Overlap: any two may be the same element.
  void (*mul)(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b);
  // r = a after times >= 1 steps of a^2 / R. Overlap: r may be a.
  void (*sqr)(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times);
  // Each way of r = that way of table[index[way]], reading all count entries. Overlap: r is apart from table.
  void (*select)(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count, const lm_limb *index);
  // r = a + b, a - b or -a. Overlap: any two may be the same element.
  void (*add)(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b);
  void (*sub)(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b);
  void (*negate)(const lm_form *form, lm_limb *r, const lm_limb *a);
} lm_form_kernel;

// Defines a kernel's add, sub and negate from its sum(form, r, a, b, subtract). The multiple stands for zero.
#define LM_FORM_SUMS(sum, add, sub, negate)                                              \
  static void add(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) { \
    sum(form, r, a, b, false);                                                           \
  }                                                                                      \
  static void sub(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) { \
    sum(form, r, a, b, true);                                                            \
  }                                                                                      \
  static void negate(const lm_form *form, lm_limb *r, const lm_limb *a) { sub(form, r, form->multiple, a); }

struct lm_form {
  const lm_form_kernel *kernel;
  size_t bits;   // every modulus is below 2^bits
  size_t limbs;  // lm_limbs_for_bits(bits)
  size_t ways;
  size_t load_bits;  // from bits to 64 limbs
  size_t digits;     // of one value, in the kernel's own radix
  size_t width;      // limbs in an element
  bool ways_apart;   // each way fills its own part of an element; otherwise they take its limbs in turn
  size_t radix_bits;
  size_t constant_limbs;
  size_t work_limbs;
  size_t product_cycles;     // roughly, for all ways together; forms and windows are chosen by it
  size_t read_cycles;        // the same for each entry that select reads
  const lm_limb *constants;  // aligned; free of pointers, and never written after prepare
  // Sums bring their results back into range with this element. Each way is loaded with its modulus, shifted
  // left to exactly load_bits bits.
  const lm_limb *multiple;
  lm_limb *work;  // aligned; for one thread
};

// Completes a form whose bits, limbs and ways are set, but for its three pointers to memory. Returns false if
// this kernel, or this back end, has no such form.
typedef bool lm_form_chooser(lm_form *form);

// A whole power modulo two limbs, where setting up a form would cost as much as the work.
// r = x^exponent, reduced, where scaled is x B^2, reduced, and the exponent is below 2^bits.
// Needs: the modulus is odd and above 1; it, r and scaled have two limbs.
typedef void lm_short_power_kernel(lm_limb *r, const lm_limb *scaled, const lm_limb *exponent, size_t bits,
                                   const lm_limb *modulus);

#endif

// The pairs of vector/form/square_form.h for one value, on the elements of vector/arch/ifma/fold.h. The first
// half of a pair must give its quotient, so it is reduced by vector/arch/ifma/triangles.h. The second is
// folded.
//
// Range. A first half is below 2M, since (2M)^2 / R is tiny and k n / R is barely above n at most. The second
// product over R is then below 512 b M^2 / R + 2 <= M + 2, far less than the 32 b M that a fold allows.
#include "vector/arch/ifma/fold.h"
#include "vector/arch/ifma/ifma.h"
#include "vector/arch/ifma/strip.h"
#include "vector/arch/ifma/triangles.h"

// Under a shorter root, the chains of carries cost more than the shorter products save.
enum { FEWEST_BITS = 1400 };

// The triangles follow the root's constants.
LM_INLINE const lm_triangles *triangles_of(const lm_form *root) {
  return (const lm_triangles *)(root->constants + root->constant_limbs);
}

// Each product lies in a work area like the root's. The low triangle needs a spare vector before the first
// product and before the quotient.
typedef struct {
  lm_limb *first;
  lm_limb *second;
  lm_limb *quotient;
  lm_limb *strip;
} work_area;

LM_INLINE work_area work_area_of(const lm_form *root) {
  lm_limb *first = root->work + LM_LANES;
  lm_limb *quotient = first + 2 * root->work_limbs + LM_LANES;
  return (work_area){first, first + root->work_limbs, quotient, quotient + root->width};
}

static void prepare(const lm_form *root, lm_limb *constants, const lm_limb *n) {
  root->kernel->load(root, root->work, 0, n);
  lm_ifma_prepare_triangles((lm_triangles *)(constants + root->constant_limbs), root->work, root->digits);
  // The triangles read zeros before the first product and after the quotient, and no step writes there.
  work_area work = work_area_of(root);
  lm_vec_store(work.first - LM_LANES, lm_vec_zero());
  lm_vec_store(work.quotient + root->width - LM_LANES, lm_vec_zero());
}

// The digits of a first half, or enough to reach the last vector of an element.
LM_INLINE size_t first_digits(const lm_form *root) {
  return lm_max(root->bits / LM_LOOSE_BITS + 1, root->width + 1 - LM_LANES);
}

// Finds the first product's quotient, and starts the second product at zero.
LM_INLINE void find_quotient(const lm_form *root, work_area work) {
  if (root->digits > LM_FOLD_MOST_ROWS) lm_loosen_columns(work.first, root->width);
  lm_ifma_low_triangle(work.quotient, work.first, triangles_of(root), root->digits);
  for (size_t at = 0; at < 2 * root->width; at += LM_LANES)
    lm_pack_store(work.second + at, lm_pack_opaque((lm_pack){0}));  // sooner than a call of memset
}

// Adds 2^shift times x's first half times y's second half to the second product.
LM_INLINE void add_product(const lm_form *root, work_area work, const lm_limb *x, const lm_limb *y,
                           unsigned shift) {
  lm_ifma_add_strip(work.second, y + root->width, root->digits, x, first_digits(root), shift, work.strip);
}

// Adds the quotient to the second product, and reduces both. The high triangle runs while the carries travel.
LM_INLINE void reduce(const lm_form *root, work_area work, const lm_fold_steps *steps, lm_limb *r) {
  lm_vec excess = lm_vec_zero();
  for (size_t at = 0; at < root->width; at += LM_LANES) {
    lm_vec columns = lm_vec_add(lm_vec_load(work.second + at), lm_vec_load(work.quotient + at));
    lm_vec_store(work.second + at, lm_loosen(&excess, columns));
  }
  lm_limb *above = work.second + root->width;
  lm_vec_store(above, lm_vec_add(lm_vec_load(above), lm_carried_out(excess)));
  lm_ifma_high_triangle(r, work.first, work.quotient, triangles_of(root), root->digits);
  steps->reduce(r + root->width, work.second, (const lm_fold_constants *)root->constants, root->digits);
}

static void mul(const lm_form *root, lm_limb *r, const lm_limb *x, const lm_limb *y) {
  work_area work = work_area_of(root);
  lm_fold_steps_for(first_digits(root))->multiply(work.first, x, y, first_digits(root));
  find_quotient(root, work);
  add_product(root, work, x, y, 0);
  add_product(root, work, y, x, 0);
  reduce(root, work, lm_fold_steps_for(root->digits), r);
}

static void sqr(const lm_form *root, lm_limb *r, const lm_limb *x, size_t times) {
  const lm_fold_steps *first = lm_fold_steps_for(first_digits(root));
  const lm_fold_steps *steps = lm_fold_steps_for(root->digits);
  work_area work = work_area_of(root);
  for (; times > 0; times--, x = r) {
    first->square(work.first, x, first_digits(root));
    find_quotient(root, work);
    add_product(root, work, x, x, 1);
    reduce(root, work, steps, r);
  }
}

static void select_pair(const lm_form *root, lm_limb *r, const lm_limb *table, size_t count,
                        const lm_limb *index) {
  lm_select_by_packs_ct(r, 2 * root->width, table, 2 * root->width, count, (lm_pack){0} + *index);
}

bool lm_ifma_fold_square_form(lm_square_form *form) {
  static const lm_square_kernel KERNEL = {prepare, mul, sqr, select_pair};
  lm_form *root = &form->root;
  if (root->ways > 1 || !lm_ifma_fold_form(root)) return false;
  form->kernel = &KERNEL;
  form->constant_limbs = root->constant_limbs + sizeof(lm_triangles) / sizeof(lm_limb);
  form->work_limbs = 2 * (LM_LANES + root->work_limbs) + root->width + LM_STRIP_WORK_LIMBS;
  return root->bits >= FEWEST_BITS && root->width <= (size_t)LM_TRIANGLE_MOST_VECTORS * LM_LANES;
}

// The search for a prime: a sieve, then Fermat's test to base 2 on several survivors at once, and then the
// full test on one that is left.
//
// Random offsets from one start are the idea of Fouque and Tibouchi ("Close to uniform prime number
// generation with fewer random bits", 2014). The start's residues are found once, as in a search by steps,
// but a candidate that fails is unrelated to the one that passes.
#include "algorithm/prime/methods.h"

// A prime p of the sieve saves an exponentiation once in p tries, or twice for a safe prime.
static size_t sieve_limit(const lm_prime_search *search) {
  size_t n = lm_min(lm_size(search->start), 128);
  return lm_min((search->safe ? 48 : 8) * n * n * n + 256, LM_SMALL_PRIME_LIMIT);
}

static void add_offset_ct(lm_limb *r, lm_bounded start, lm_limb offset) {
  lm_limb carry = 0;
  for (size_t i = 0; i < lm_size(start); i++)
    r[i] = lm_add_carry(start.limbs[i], i == 0 ? offset : 0, &carry);
}

static bool is_coprime(const lm_context *cx, lm_bounded a, lm_bounded odd) {
  return lm_verdict(lm_invert_any_ct(cx, lm_take(cx, lm_size(odd)), a, odd));
}

static bool stays_hidden(lm_bounded n) {
  return lm_twos_beside(n, 0).bound == LM_HIDDEN_TWOS && lm_twos_beside(n, 1).bound == LM_HIDDEN_TWOS &&
         lm_hides_lucas_parameter(n);
}

// For a safe prime p = 2q + 1, only q needs the full test: 2^(p - 1) = 1 mod p and 3 does not divide p, so p
// is prime if q is (Pocklington's criterion).
static bool is_confirmed(const lm_context *cx, const lm_prime_search *search, lm_bounded p) {
  lm_scratch_mark mark = lm_save(cx);
  lm_prime_test test = {search->safe ? lm_shifted_right(cx, p, 1) : p, search->effort, true};
  test.passes = (search->coprime.bits == 0 || is_coprime(cx, lm_predecessor_ct(cx, p), search->coprime)) &&
                (!search->secret || stays_hidden(test.number));
  lm_finish_prime_tests(cx, &test, 1, search->random);
  lm_release(cx, mark);
  return test.passes;
}

static bool find(const lm_context *cx, lm_limb *r, const lm_prime_search *search) {
  size_t n = lm_size(search->start);
  size_t at_once = lm_rounds_at_once(cx, search->start.bits);
  lm_sieve sieve = lm_sieve_prepare_ct(cx, search->start, sieve_limit(search), search->safe);
  lm_limb *candidates = lm_take(cx, at_once * n);
  for (size_t next = 0; next < search->count;) {
    lm_prime_test tests[LM_MOST_WAYS];
    lm_prime_test *survivors[LM_MOST_WAYS];
    size_t count = 0;
    for (; count < at_once && next < search->count; next++) {
      if (!lm_passes_sieve(sieve, search->offsets[next])) continue;
      add_offset_ct(candidates + count * n, search->start, search->offsets[next]);
      tests[count] = (lm_prime_test){.number = {candidates + count * n, search->start.bits}, .passes = true};
      survivors[count] = &tests[count];
      count++;
    }
    lm_miller_rabin(cx, survivors, count, NULL);
    for (size_t i = 0; i < count; i++) {
      if (!tests[i].passes || !is_confirmed(cx, search, tests[i].number)) continue;
      lm_copy(r, tests[i].number.limbs, n);
      return true;
    }
  }
  return false;
}

bool lm_search_prime(const lm_context *cx, lm_limb *r, const lm_prime_search *search) {
  lm_scratch_mark mark = lm_save(cx);
  bool found = find(cx, r, search);
  lm_release(cx, mark);
  return found;
}

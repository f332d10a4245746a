// Every threshold, as rows of LM_THRESHOLD(name, minimum, portable, adx, ifma). A threshold is the length in
// limbs from which an algorithm takes over. Any value from the minimum up gives right answers, and none changes
// what runs in constant time.
#include "algorithm/div/thresholds.inc"
#include "algorithm/gcd/thresholds.inc"
#include "algorithm/ring/thresholds.inc"
#include "algorithm/mul/thresholds.inc"
#include "algorithm/radix/thresholds.inc"
#include "algorithm/root/thresholds.inc"

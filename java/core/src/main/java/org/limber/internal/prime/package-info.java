/** Tests and searches for primes, RSA keys, Schnorr groups, and trees of products. */
@NullMarked
package org.limber.internal.prime;

import org.jspecify.annotations.NullMarked;

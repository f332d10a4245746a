/** Tests and searches for primes, and the factors that moduli share. */
@NullMarked
package org.limber.internal.prime;

import org.jspecify.annotations.NullMarked;

/**
 * The native methods, and all that Limber knows about the inside of {@code BigInteger}.
 *
 * <p>A class with native methods passes itself to {@code Binding.bind} as it initializes, so use
 * none before the library is loaded.
 *
 * <p>The native methods trust their arguments. A number is an array of 32-bit words, most
 * significant first, and a size: the array's length, negated if the number is negative. An operand
 * has no leading zero word. Results come first, as zeroed arrays that are long enough. Unless it
 * says otherwise, a method returns {@code Words.NO_RESULT} or the signs of its results, with bit i
 * set if result i is negative. A null {@code table} stands for the thresholds in force.
 */
@NullMarked
package org.limber.internal.jni;

import org.jspecify.annotations.NullMarked;

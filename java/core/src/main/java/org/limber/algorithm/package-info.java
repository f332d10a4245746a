/**
 * Algorithms by name, for study and comparison. For speed use {@link org.limber.Limber}, which
 * chooses among them.
 *
 * <p>A name runs its algorithm at the top level and, in its recursion, nothing more advanced of the
 * same family. The work of other families, such as the products inside a division, goes by the
 * thresholds in force. Operands may have any sign and size, and results and exceptions are those of
 * {@link java.math.BigInteger}.
 *
 * <p>Nothing here makes a timing promise, so keep secrets away from it. Everything is thread-safe,
 * and throws {@link IllegalStateException} if native code is not in use.
 */
@NullMarked
package org.limber.algorithm;

import org.jspecify.annotations.NullMarked;

/** Big integers with the answers of {@link java.math.BigInteger}, computed by native code. */
@NullMarked
package org.limber;

import org.jspecify.annotations.NullMarked;

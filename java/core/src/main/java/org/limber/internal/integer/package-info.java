/** Whole numbers: when native code pays, limits, text, bytes and the named algorithms. */
@NullMarked
package org.limber.internal.integer;

import org.jspecify.annotations.NullMarked;

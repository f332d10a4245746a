/** Rings, residues, fixed bases, products of powers, factors and binary fields. */
@NullMarked
package org.limber.internal.modular;

import org.jspecify.annotations.NullMarked;

/** Diffie-Hellman: keys and the agreement. */
@NullMarked
package org.limber.provider.dh;

import org.jspecify.annotations.NullMarked;

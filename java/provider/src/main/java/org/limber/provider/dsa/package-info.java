/** DSA signatures. */
@NullMarked
package org.limber.provider.dsa;

import org.jspecify.annotations.NullMarked;

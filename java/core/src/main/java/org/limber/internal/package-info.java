/** The way into native code. Nothing here is public API. */
@NullMarked
package org.limber.internal;

import org.jspecify.annotations.NullMarked;

/** The {@code compare} command. */
@NullMarked
package org.limber.cli.compare;

import org.jspecify.annotations.NullMarked;

/** The {@code tune} command. */
@NullMarked
package org.limber.cli.tune;

import org.jspecify.annotations.NullMarked;

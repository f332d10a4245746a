/** The {@code limber} command. */
@NullMarked
package org.limber.cli;

import org.jspecify.annotations.NullMarked;

/** What the commands that measure share: checks of arguments, a stopwatch and progress. */
@NullMarked
package org.limber.cli.timing;

import org.jspecify.annotations.NullMarked;

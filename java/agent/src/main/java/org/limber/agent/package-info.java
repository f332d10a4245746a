/** The entry point of {@code -javaagent}, and the private module that it starts. */
@NullMarked
package org.limber.agent;

import org.jspecify.annotations.NullMarked;

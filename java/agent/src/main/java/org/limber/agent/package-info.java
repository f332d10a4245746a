/** The entry point of {@code -javaagent}, and the private class loader that it starts. */
@NullMarked
package org.limber.agent;

import org.jspecify.annotations.NullMarked;

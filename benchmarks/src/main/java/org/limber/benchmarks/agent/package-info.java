/** Unchanged programs in JVMs of their own, with the agent and without. */
@NullMarked
package org.limber.benchmarks.agent;

import org.jspecify.annotations.NullMarked;

/**
 * Rewrites java.math to ask Limber first. This package runs only in the agent's private class
 * loader.
 */
@NullMarked
package org.limber.agent.hooks;

import org.jspecify.annotations.NullMarked;

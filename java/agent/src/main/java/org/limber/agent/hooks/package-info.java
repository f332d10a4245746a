/**
 * Rewrites BigInteger to ask Limber first. This package runs only inside the agent's private
 * module.
 */
@NullMarked
package org.limber.agent.hooks;

import org.jspecify.annotations.NullMarked;

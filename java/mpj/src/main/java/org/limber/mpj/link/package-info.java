/**
 * Authenticated, sealed and watched connections between two JVMs, carried by MPJ Express.
 *
 * <p>A {@code Link} moves messages as sealed frames over a {@code Transport}. The transport is a
 * {@code World}, which is a private copy of MPJ for two ranks, or a pair of ranks in a {@code
 * StartedJob}. Nothing here knows what the messages mean.
 */
@NullMarked
package org.limber.mpj.link;

import org.jspecify.annotations.NullMarked;

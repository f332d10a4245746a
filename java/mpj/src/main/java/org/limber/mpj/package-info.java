/**
 * An {@link org.limber.Engine} that runs on other JVMs. Start at {@link org.limber.mpj.Cluster}.
 */
@NullMarked
package org.limber.mpj;

import org.jspecify.annotations.NullMarked;

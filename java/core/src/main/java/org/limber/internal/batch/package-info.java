/** The one shape that every job has, and the runners of this JVM. Not for users. */
@NullMarked
package org.limber.internal.batch;

import org.jspecify.annotations.NullMarked;

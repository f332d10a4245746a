/** The one kind of batch that every engine runs, and the engine of this JVM. Not for users. */
@NullMarked
package org.limber.internal.batch;

import org.jspecify.annotations.NullMarked;

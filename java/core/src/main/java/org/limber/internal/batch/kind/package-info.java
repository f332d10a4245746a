/** The kinds of job, and the calls that are made of several jobs. Not for users. */
@NullMarked
package org.limber.internal.batch.kind;

import org.jspecify.annotations.NullMarked;

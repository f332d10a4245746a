/** What calls with many jobs share: their checks, errors and costs. */
@NullMarked
package org.limber.internal.work;

import org.jspecify.annotations.NullMarked;

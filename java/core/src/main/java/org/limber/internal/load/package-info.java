/** Starting native code: settings, unpacking, the self-test and the status. */
@NullMarked
package org.limber.internal.load;

import org.jspecify.annotations.NullMarked;

/** Short programs that use Limber. Each checks its own results, and throws if one is wrong. */
@NullMarked
package org.limber.examples;

import org.jspecify.annotations.NullMarked;

/** Bindings to the native libraries that Limber is measured against. */
@NullMarked
package org.limber.benchmarks.peers;

import org.jspecify.annotations.NullMarked;

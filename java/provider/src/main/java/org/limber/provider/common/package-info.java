/**
 * What the provider's algorithms share: digests, encodings, secret bytes, and the glue to the JCA.
 */
@NullMarked
package org.limber.provider.common;

import org.jspecify.annotations.NullMarked;

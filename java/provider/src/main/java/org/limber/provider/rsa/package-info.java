/** RSA: keys, signatures and the cipher. */
@NullMarked
package org.limber.provider.rsa;

import org.jspecify.annotations.NullMarked;

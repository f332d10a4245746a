/** The JCA provider. Only {@link org.limber.provider.LimberProvider} is for programs to use. */
@NullMarked
package org.limber.provider;

import org.jspecify.annotations.NullMarked;

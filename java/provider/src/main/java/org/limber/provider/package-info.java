/** The JCA provider. {@link org.limber.provider.LimberProvider} is its only public class. */
@NullMarked
package org.limber.provider;

import org.jspecify.annotations.NullMarked;

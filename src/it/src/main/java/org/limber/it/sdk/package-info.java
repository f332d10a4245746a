/** Stands for a library that shades Limber into itself. The build relocates it twice. */
@NullMarked
package org.limber.it.sdk;

import org.jspecify.annotations.NullMarked;

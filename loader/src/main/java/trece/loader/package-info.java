/** The way in to extension modules: {@link trece.loader.Modules} serves the compiler, then each console. Internal. */
@NullMarked
package trece.loader;

import org.jspecify.annotations.NullMarked;

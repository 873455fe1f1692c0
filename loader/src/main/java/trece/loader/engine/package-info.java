/** The console as modules see it: its symbols, its built-ins, its files and handles on its processes. Internal. */
@NullMarked
package trece.loader.engine;

import org.jspecify.annotations.NullMarked;

/** Starts the modules of a console and calls them: entry points, functions, screen savers, entities and hooks. Internal. */
@NullMarked
package trece.loader.run;

import org.jspecify.annotations.NullMarked;

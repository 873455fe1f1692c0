/** Where modules come from: Java sources, jars, DLLs and the console's own stock. Internal. */
@NullMarked
package trece.loader.source;

import org.jspecify.annotations.NullMarked;

/** Runs a cartridge, with or without a window. Internal. */
@NullMarked
package trece.app.run;

import org.jspecify.annotations.NullMarked;

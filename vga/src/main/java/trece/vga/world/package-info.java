/** For authors of mode 8 worlds: the text form of a WLD, and its plan seen from above. Internal. */
@NullMarked
package trece.vga.world;

import org.jspecify.annotations.NullMarked;

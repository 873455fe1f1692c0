/** Bitmaps, graphics, palettes and fonts: pixels, with nothing of processes. Internal. */
@NullMarked
package trece.vga;

import org.jspecify.annotations.NullMarked;

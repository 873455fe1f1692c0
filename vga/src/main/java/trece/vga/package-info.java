/** Bitmaps, graphics, palettes and fonts. This module knows nothing of processes. Internal. */
@NullMarked
package trece.vga;

import org.jspecify.annotations.NullMarked;

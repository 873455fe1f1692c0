/** Readers and writers of the image, palette, font and animation files. Internal. */
@NullMarked
package trece.vga.format;

import org.jspecify.annotations.NullMarked;

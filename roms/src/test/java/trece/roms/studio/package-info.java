/** Builds the bundled cartridges' graphics, fonts, sounds and songs from the text files in {@code roms/assets}. Internal. */
@NullMarked
package trece.roms.studio;

import org.jspecify.annotations.NullMarked;

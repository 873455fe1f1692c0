/** Paints palette graphics and fonts from an art script. Internal. */
@NullMarked
package trece.roms.studio.art;

import org.jspecify.annotations.NullMarked;

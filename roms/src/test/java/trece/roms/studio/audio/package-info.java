/** Synthesises sound effects and arranges songs as XM modules. Internal. */
@NullMarked
package trece.roms.studio.audio;

import org.jspecify.annotations.NullMarked;

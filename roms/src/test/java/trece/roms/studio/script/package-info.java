/** Reads the line-based text that art, sounds and songs are written in. Internal. */
@NullMarked
package trece.roms.studio.script;

import org.jspecify.annotations.NullMarked;

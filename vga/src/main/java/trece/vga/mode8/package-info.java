/** The geometry of a mode 8 world and the renderer that draws it. Start at {@code Mode8Renderer}. Internal. */
@NullMarked
package trece.vga.mode8;

import org.jspecify.annotations.NullMarked;

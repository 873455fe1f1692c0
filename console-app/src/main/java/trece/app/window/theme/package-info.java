/** The window's look, and the small widgets that its screens share. Internal. */
@NullMarked
package trece.app.window.theme;

import org.jspecify.annotations.NullMarked;

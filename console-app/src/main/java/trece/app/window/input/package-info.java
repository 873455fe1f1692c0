/** Turns the keyboard and the mouse into a console's input and the window's shortcuts. Internal. */
@NullMarked
package trece.app.window.input;

import org.jspecify.annotations.NullMarked;

/** Turns the keyboard, the mouse and gamepads into a console's input, the window's shortcuts and menu navigation. Internal. */
@NullMarked
package trece.app.window.input;

import org.jspecify.annotations.NullMarked;

/** The pause menu and its pages. Internal. */
@NullMarked
package trece.app.window.menu;

import org.jspecify.annotations.NullMarked;

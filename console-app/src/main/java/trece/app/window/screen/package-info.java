/** Shows a console's picture with sharp pixels. Internal. */
@NullMarked
package trece.app.window.screen;

import org.jspecify.annotations.NullMarked;

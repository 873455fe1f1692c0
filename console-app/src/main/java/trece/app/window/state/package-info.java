/** The player's save states. Internal. */
@NullMarked
package trece.app.window.state;

import org.jspecify.annotations.NullMarked;

/** The thread that steps a console in real time; it knows nothing of JavaFX. Internal. */
@NullMarked
package trece.app.window.play;

import org.jspecify.annotations.NullMarked;

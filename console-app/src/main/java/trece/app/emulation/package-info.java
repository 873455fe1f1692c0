/** The thread that steps a console in real time; it knows nothing of JavaFX. Internal. */
@NullMarked
package trece.app.emulation;

import org.jspecify.annotations.NullMarked;

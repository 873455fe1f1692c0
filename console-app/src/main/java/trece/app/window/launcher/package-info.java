/** The first screen: bundled and recent cartridges. Internal. */
@NullMarked
package trece.app.window.launcher;

import org.jspecify.annotations.NullMarked;

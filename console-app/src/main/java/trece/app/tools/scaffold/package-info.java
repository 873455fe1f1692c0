/** The {@code trece new} command, which creates a game's folder from a template. Internal. */
@NullMarked
package trece.app.tools.scaffold;

import org.jspecify.annotations.NullMarked;

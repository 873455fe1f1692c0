/** The {@code trece new} command: the folder that a game starts from. Internal. */
@NullMarked
package trece.app.tools.scaffold;

import org.jspecify.annotations.NullMarked;

/** {@code trece export}: a game and a copy of Trece as one application. Internal. */
@NullMarked
package trece.app.tools.export;

import org.jspecify.annotations.NullMarked;

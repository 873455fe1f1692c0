/** The {@code trece asset} commands: DIV's graphic files to and from PNG. Internal. */
@NullMarked
package trece.app.tools.asset;

import org.jspecify.annotations.NullMarked;

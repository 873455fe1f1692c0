/** The commands and their help. Internal. */
@NullMarked
package trece.app.cli;

import org.jspecify.annotations.NullMarked;

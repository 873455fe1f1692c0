/** The debugger's panes. Internal. */
@NullMarked
package trece.app.window.debug;

import org.jspecify.annotations.NullMarked;

/** What the window remembers between runs, for all games and for each one. Internal. */
@NullMarked
package trece.app.window.settings;

import org.jspecify.annotations.NullMarked;

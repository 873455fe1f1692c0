/** What the window remembers between runs. Internal. */
@NullMarked
package trece.app.window.settings;

import org.jspecify.annotations.NullMarked;

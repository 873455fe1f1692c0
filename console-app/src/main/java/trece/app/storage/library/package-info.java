/** Finds the games in the player's folders and describes them, without compiling or running any. Internal. */
@NullMarked
package trece.app.storage.library;

import org.jspecify.annotations.NullMarked;

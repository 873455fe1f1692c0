/** What Trece keeps about each game among the user's files: its identity and its remembered options. Internal. */
@NullMarked
package trece.app.storage.game;

import org.jspecify.annotations.NullMarked;

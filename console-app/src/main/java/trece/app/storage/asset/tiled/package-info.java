/** Reads the maps of the Tiled editor, and turns them into a picture and a table. Internal. */
@NullMarked
package trece.app.storage.asset.tiled;

import org.jspecify.annotations.NullMarked;

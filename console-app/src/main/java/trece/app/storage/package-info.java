/** The file formats that users keep: carts, replays and save states. Internal. */
@NullMarked
package trece.app.storage;

import org.jspecify.annotations.NullMarked;

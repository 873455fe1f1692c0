/** Stores snapshots: in state files, and in the rewind buffer. Internal. */
@NullMarked
package trece.app.storage.state;

import org.jspecify.annotations.NullMarked;

/** Snapshots that are kept: state files, and the history that rewinding goes back through. Internal. */
@NullMarked
package trece.app.storage.state;

import org.jspecify.annotations.NullMarked;

/** A run's input and output as files: replays and transcripts. Internal. */
@NullMarked
package trece.app.storage.replay;

import org.jspecify.annotations.NullMarked;

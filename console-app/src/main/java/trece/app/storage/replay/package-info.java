/** What goes into a run and what comes out of it: replays and transcripts. Internal. */
@NullMarked
package trece.app.storage.replay;

import org.jspecify.annotations.NullMarked;

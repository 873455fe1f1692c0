/** Converts between DIV's graphic files and the files that artists edit. Internal. */
@NullMarked
package trece.app.storage.asset;

import org.jspecify.annotations.NullMarked;

/** The user's files, folders and terminal, and the error that says what is wrong with them. Internal. */
@NullMarked
package trece.app.io;

import org.jspecify.annotations.NullMarked;

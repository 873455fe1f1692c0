/** File, folder and terminal access, and the error type that reports their failures. Internal. */
@NullMarked
package trece.app.io;

import org.jspecify.annotations.NullMarked;

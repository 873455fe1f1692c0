/** What patched code calls. A module cannot name any of it itself. Internal. */
@NullMarked
package trece.loader.runtime;

import org.jspecify.annotations.NullMarked;

/** Checks a module's classes against the allow-list, and rewrites them to run in a console. Internal. */
@NullMarked
package trece.loader.patch;

import org.jspecify.annotations.NullMarked;

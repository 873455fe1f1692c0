/** A module before it runs: its class files, and what they declare. Internal. */
@NullMarked
package trece.loader.image;

import org.jspecify.annotations.NullMarked;

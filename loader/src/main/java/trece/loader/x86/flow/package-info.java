/** Finds a function's blocks and loops, drops what it computes in vain, and divides it among JVM methods. Internal. */
@NullMarked
package trece.loader.x86.flow;

import org.jspecify.annotations.NullMarked;

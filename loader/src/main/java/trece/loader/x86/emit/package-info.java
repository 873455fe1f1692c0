/** Writes a function's blocks as a JVM class, with Javassist, and loads it when it is first called. Internal. */
@NullMarked
package trece.loader.x86.emit;

import org.jspecify.annotations.NullMarked;

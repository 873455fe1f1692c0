/** The memory that x86 code can address: its own, and windows on the console's arrays. Internal. */
@NullMarked
package trece.loader.x86.memory;

import org.jspecify.annotations.NullMarked;

/** What each x86 instruction does, stated as steps of a basic block. Internal. */
@NullMarked
package trece.loader.x86.lift;

import org.jspecify.annotations.NullMarked;

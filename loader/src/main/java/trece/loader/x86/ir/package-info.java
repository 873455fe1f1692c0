/**
 * What x86 instructions are lifted to: basic blocks of simple steps over pure expressions. Flow analysis and the emitter
 * work on these, and know no instruction. Internal.
 */
@NullMarked
package trece.loader.x86.ir;

import org.jspecify.annotations.NullMarked;

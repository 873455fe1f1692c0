/** A running program's variables and processes by name, for tests and the debugger. Internal. */
@NullMarked
package trece.vm.inspect;

import org.jspecify.annotations.NullMarked;

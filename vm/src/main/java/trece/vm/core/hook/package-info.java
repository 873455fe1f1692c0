/** The interfaces through which the compiler and the running console reach extension modules. Internal. */
@NullMarked
package trece.vm.core.hook;

import org.jspecify.annotations.NullMarked;

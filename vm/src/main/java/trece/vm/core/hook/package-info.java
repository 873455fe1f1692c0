/** The seams where extension modules meet the compiler and the running console. Internal. */
@NullMarked
package trece.vm.core.hook;

import org.jspecify.annotations.NullMarked;

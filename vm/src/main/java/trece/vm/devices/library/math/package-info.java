/** Random numbers, arithmetic and geometry, with DIV's rounding. Internal. */
@NullMarked
package trece.vm.devices.library.math;

import org.jspecify.annotations.NullMarked;

/** What compiled code calls for string operators and for the checks of {@code --strict}. Internal. */
@NullMarked
package trece.vm.devices.operator;

import org.jspecify.annotations.NullMarked;

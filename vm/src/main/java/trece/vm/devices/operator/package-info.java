/** What compiled code calls for text operators and the checks of {@code --strict}. Internal. */
@NullMarked
package trece.vm.devices.operator;

import org.jspecify.annotations.NullMarked;

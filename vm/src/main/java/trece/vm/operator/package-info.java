/** What compiled code calls for text operators and the checks of {@code --strict}. Internal. */
@NullMarked
package trece.vm.operator;

import org.jspecify.annotations.NullMarked;

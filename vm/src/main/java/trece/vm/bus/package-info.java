/** What every device of the console is wired to. Internal. */
@NullMarked
package trece.vm.bus;

import org.jspecify.annotations.NullMarked;

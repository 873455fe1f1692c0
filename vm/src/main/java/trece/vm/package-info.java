/** The console: compile a {@link trece.vm.Cartridge}, boot a {@link trece.vm.Console} with it, and step frames. Internal. */
@NullMarked
package trece.vm;

import org.jspecify.annotations.NullMarked;

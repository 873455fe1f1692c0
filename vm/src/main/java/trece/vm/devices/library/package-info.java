/** The standard library: the built-ins for mathematics, strings, memory, files and path finding. Internal. */
@NullMarked
package trece.vm.devices.library;

import org.jspecify.annotations.NullMarked;

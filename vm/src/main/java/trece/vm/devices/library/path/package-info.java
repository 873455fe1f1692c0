/** DIV's path finder, which gives exactly DIV's routes. Internal. */
@NullMarked
package trece.vm.devices.library.path;

import org.jspecify.annotations.NullMarked;

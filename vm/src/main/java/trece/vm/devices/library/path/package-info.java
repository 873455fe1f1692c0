/** DIV's path finder, route for route. Internal. */
@NullMarked
package trece.vm.devices.library.path;

import org.jspecify.annotations.NullMarked;

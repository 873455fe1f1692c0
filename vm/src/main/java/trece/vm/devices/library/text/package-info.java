/** The string functions. Internal. */
@NullMarked
package trece.vm.devices.library.text;

import org.jspecify.annotations.NullMarked;

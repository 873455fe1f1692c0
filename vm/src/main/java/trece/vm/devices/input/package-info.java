/** The keyboard, the mouse and the gamepad, as a cartridge sees them. Internal. */
@NullMarked
package trece.vm.devices.input;

import org.jspecify.annotations.NullMarked;

/** The sound and song built-ins, and the channels that they play on. Internal. */
@NullMarked
package trece.vm.devices.sound;

import org.jspecify.annotations.NullMarked;

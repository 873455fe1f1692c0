/** Plays tracker songs. Internal. */
@NullMarked
package trece.vm.devices.sound.tracker;

import org.jspecify.annotations.NullMarked;

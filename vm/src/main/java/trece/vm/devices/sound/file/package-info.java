/** Reads sounds and songs from the bytes of their files. Internal. */
@NullMarked
package trece.vm.devices.sound.file;

import org.jspecify.annotations.NullMarked;

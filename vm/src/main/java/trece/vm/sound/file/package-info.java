/** Reads sound files, and holds what all readers of sounds and songs share. Internal. */
@NullMarked
package trece.vm.sound.file;

import org.jspecify.annotations.NullMarked;

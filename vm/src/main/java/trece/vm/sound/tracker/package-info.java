/** Plays tracker songs. Internal. */
@NullMarked
package trece.vm.sound.tracker;

import org.jspecify.annotations.NullMarked;

/** Input, time, video, sound and the library, each with its built-ins. Internal. */
@NullMarked
package trece.vm.devices;

import org.jspecify.annotations.NullMarked;

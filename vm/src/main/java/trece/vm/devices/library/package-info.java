/** The built-ins that are not about processes, pictures or sound. Internal. */
@NullMarked
package trece.vm.devices.library;

import org.jspecify.annotations.NullMarked;

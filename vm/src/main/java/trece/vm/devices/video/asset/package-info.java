/** Reading image files for the built-ins, and the memory that their pixels may take. Internal. */
@NullMarked
package trece.vm.devices.video.asset;

import org.jspecify.annotations.NullMarked;

/** Reading image files for the built-ins, and the memory that their pixels may take. Internal. */
@NullMarked
package trece.vm.video.asset;

import org.jspecify.annotations.NullMarked;

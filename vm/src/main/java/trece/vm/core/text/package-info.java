/** Text encodings and name matching. Internal. */
@NullMarked
package trece.vm.core.text;

import org.jspecify.annotations.NullMarked;

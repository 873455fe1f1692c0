/** The string functions. Internal. */
@NullMarked
package trece.vm.library.text;

import org.jspecify.annotations.NullMarked;

/** Serialisation of a console's parts into the versioned sections of a snapshot. Internal. */
@NullMarked
package trece.vm.core.state;

import org.jspecify.annotations.NullMarked;

/** The byte format that every part of a console saves itself in. Internal. */
@NullMarked
package trece.vm.core.state;

import org.jspecify.annotations.NullMarked;

/** Boots cartridges and modules from JUnit, feeds them input and checks what they do. Public API. */
@NullMarked
package trece.testing;

import org.jspecify.annotations.NullMarked;

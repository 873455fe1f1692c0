/** What passes between a console and the program that runs it. Public API. */
@NullMarked
package trece.vm.host;

import org.jspecify.annotations.NullMarked;

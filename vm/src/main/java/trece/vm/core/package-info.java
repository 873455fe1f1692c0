/** What the compiler and the devices both build on: memory, processes, errors, files and save states. Internal. */
@NullMarked
package trece.vm.core;

import org.jspecify.annotations.NullMarked;

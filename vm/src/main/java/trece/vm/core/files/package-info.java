/** The files that a cartridge can reach, under DIV's names, and its save folder. Internal. */
@NullMarked
package trece.vm.core.files;

import org.jspecify.annotations.NullMarked;

/** The cartridges that come with the console. Internal. */
@NullMarked
package trece.roms;

import org.jspecify.annotations.NullMarked;

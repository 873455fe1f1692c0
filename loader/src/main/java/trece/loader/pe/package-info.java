/** The file that a built module is kept in: a PE32 image with class files where x86 code would be. Internal. */
@NullMarked
package trece.loader.pe;

import org.jspecify.annotations.NullMarked;

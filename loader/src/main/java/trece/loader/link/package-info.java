/** The symbol table, and the class loaders that bind modules to it. Internal. */
@NullMarked
package trece.loader.link;

import org.jspecify.annotations.NullMarked;

/** The lexer, the parser and the tree that it builds. Internal. */
@NullMarked
package trece.vm.compiler.syntax;

import org.jspecify.annotations.NullMarked;

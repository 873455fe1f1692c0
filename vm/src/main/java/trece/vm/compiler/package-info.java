/**
 * The DIV compiler. {@link trece.vm.compiler.FrontEnd} is its entry point. Internal.
 *
 * <p>The packages in pipeline order: {@code source} (text and diagnostics), {@code syntax} (lexer and parser), {@code
 * bind} (name resolution, data layout and lowering to the IR), {@code ir}, {@code flow} (state machines) and {@code
 * jvm} (bytecode).
 */
@NullMarked
package trece.vm.compiler;

import org.jspecify.annotations.NullMarked;

/**
 * Runs the DLLs of x86 code that were built for DIV, as modules. Internal.
 *
 * <p>There is no interpreter. A function is translated to a JVM class when it is first called:
 *
 * <pre>
 * bytes ─ decode ─▶ instructions ─ lift ─▶ ir ─ flow ─▶ parts ─ emit ─▶ a class
 * </pre>
 *
 * Translated code can name only the {@code cpu} and the {@code memory} packages, and reaches the console through the
 * addresses of {@code service}s.
 */
@NullMarked
package trece.loader.x86;

import org.jspecify.annotations.NullMarked;

/**
 * Loads extension modules. {@link trece.loader.CartridgeModules} is the entry point. Internal.
 *
 * <p>A module passes through these packages, the first three once for a cartridge and the others once for each console:
 *
 * <ol>
 *   <li>{@code source} resolves a name to a file, and compiles it or, with {@code pe}, reads it as a DLL.
 *   <li>{@code image} holds the class files and the export and import tables, which is all that the DIV compiler needs.
 *   <li>{@code patch} verifies the classes against the allow-list, and rewrites them to call {@code runtime}.
 *   <li>{@code link} defines them in a class loader of their own, and binds their imports to the symbols of {@code
 *       engine} and of other modules.
 *   <li>{@code run} calls their entry points, functions, entities and hooks.
 *   <li>{@code state} saves and restores their fields.
 * </ol>
 */
@NullMarked
package trece.loader;

import org.jspecify.annotations.NullMarked;

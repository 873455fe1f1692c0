/**
 * The language server. {@link trece.app.tools.lsp.DivLanguageServer} speaks the protocol through LSP4J, {@code
 * Workspace} keeps the open documents and their analyses, and each feature is a class that reads an {@code
 * AnalysedDocument}. Internal.
 */
@NullMarked
package trece.app.tools.lsp;

import org.jspecify.annotations.NullMarked;

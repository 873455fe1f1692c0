package trece.vm.compiler.syntax;

import trece.vm.compiler.source.Span;

/** A token or a comment, as {@link Lexer#tokenize} lists them. */
public record Token(TokenKind kind, int start, int end) implements Span {}

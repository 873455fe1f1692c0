package trece.vm.compiler.syntax;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses declarations of data and of parameters. */
final class DeclarationParser {
    /** Where parsing continues after a syntax error in a declaration. */
    static final Set<TokenKind> SYNC_TOKENS = EnumSet.of(
            TokenKind.SEMICOLON,
            TokenKind.INCLUDE,
            TokenKind.GLOBAL,
            TokenKind.LOCAL,
            TokenKind.PRIVATE,
            TokenKind.BEGIN,
            TokenKind.END,
            TokenKind.PROCESS,
            TokenKind.FUNCTION);

    private static final int MAX_DIMENSIONS = 3;
    private static final String AFTER = "after this declaration";

    private final TokenStream tokens;
    private final ExpressionParser expressions;
    private final IncludeParser includes;

    /** While PRIVATE is parsed, the keys of the routine's parameters. */
    private Set<String> parameterKeys = Set.of();

    DeclarationParser(TokenStream tokens, ExpressionParser expressions, IncludeParser includes) {
        this.tokens = tokens;
        this.expressions = expressions;
        this.includes = includes;
    }

    /** Parses a routine's PRIVATE section, if it has one. */
    List<Declaration> privates(List<SyntaxTree.Parameter> parameters) {
        if (!tokens.accept(TokenKind.PRIVATE)) {
            return List.of();
        }
        parameterKeys = new HashSet<>();
        for (SyntaxTree.Parameter parameter : parameters) {
            Name name = SyntaxChildren.nameOf(parameter);
            if (name != null) {
                parameterKeys.add(name.key());
            }
        }
        List<Declaration> privates = withIncludes(false);
        parameterKeys = Set.of();
        return privates;
    }

    /** Parses privates or fields. A file that is included among them may hold nothing else. */
    private List<Declaration> withIncludes(boolean inStruct) {
        List<Declaration> declarations = declarations(inStruct);
        while (tokens.at(TokenKind.INCLUDE)) {
            if (includes.enter()) {
                declarations.addAll(withIncludes(inStruct));
                includes.leave(inStruct ? "a field" : "a private variable");
            }
            declarations.addAll(declarations(inStruct));
        }
        return declarations;
    }

    /** Parses declarations up to the first token that cannot start one, which may be INCLUDE. */
    List<Declaration> declarations(boolean inStruct) {
        List<Declaration> declarations = new ArrayList<>();
        tokens.recover(SYNC_TOKENS);
        tokens.skipSemicolons();
        while (isType(tokens.current()) || tokens.at(TokenKind.NAME) || tokens.at(TokenKind.POINTER)) {
            declaration(declarations, inStruct);
            tokens.recover(SYNC_TOKENS);
        }
        return declarations;
    }

    private static boolean isType(TokenKind token) {
        return switch (token) {
            case INT, WORD, BYTE, STRING, STRUCT -> true;
            default -> false;
        };
    }

    private void declaration(List<Declaration> declarations, boolean inStruct) {
        TokenKind keyword = isType(tokens.current()) ? tokens.advance() : TokenKind.INT;
        if (keyword == TokenKind.STRUCT && !tokens.at(TokenKind.POINTER)) {
            declarations.add(struct(inStruct));
        } else if (keyword == TokenKind.INT && !tokens.at(TokenKind.POINTER)) {
            declarations.add(variable(Declaration.Type.INT, false, inStruct));
            if (!omitsTerminator(declarations, inStruct)) {
                tokens.separator(AFTER);
            }
        } else {
            Declaration.Type type = type(keyword);
            declarations.add(variable(type, false, inStruct));
            while (continuesAfterComma()) {
                type = tokens.accept(TokenKind.POINTER) ? new Declaration.Type(keyword, true, type.struct()) : type;
                declarations.add(variable(type, true, inStruct));
            }
            if (keyword == TokenKind.STRUCT || !omitsTerminator(declarations, inStruct)) {
                tokens.terminator(AFTER);
            }
        }
    }

    /** DIV needs no ';' or ',' after a private that repeats a parameter. */
    private boolean omitsTerminator(List<Declaration> declarations, boolean inStruct) {
        return !inStruct
                && !tokens.at(TokenKind.SEMICOLON)
                && !tokens.at(TokenKind.COMMA)
                && parameterKeys.contains(
                        declarations.get(declarations.size() - 1).name().key());
    }

    private boolean continuesAfterComma() {
        return tokens.accept(TokenKind.COMMA)
                && (!tokens.has(CompilerOption.FREE_SINTAX)
                        || tokens.at(TokenKind.NAME)
                        || tokens.at(TokenKind.POINTER));
    }

    private Declaration.Type type(TokenKind keyword) {
        boolean pointer = tokens.accept(TokenKind.POINTER);
        if (keyword == TokenKind.STRUCT && !pointer) {
            tokens.failExpecting("POINTER", "a struct is passed by its address: write STRUCT POINTER its_name p");
            return Declaration.Type.INT;
        }
        return new Declaration.Type(
                keyword, pointer, keyword == TokenKind.STRUCT ? tokens.name("the name of a struct") : null);
    }

    private Declaration variable(Declaration.Type type, boolean continues, boolean inStruct) {
        Name name = tokens.name("a name to declare");
        boolean string = type.keyword() == TokenKind.STRING && !type.pointer();
        boolean table = !string && !type.pointer() && tokens.at(TokenKind.OPEN_BRACKET);
        List<Expression> bounds = bounds(string ? 1 : MAX_DIMENSIONS, string || (table && !inStruct));
        if (!table) {
            Expression value = tokens.accept(TokenKind.ASSIGN) ? expressions.expression() : null;
            return new Declaration.Variable(type, name, bounds, value, null, continues);
        }
        if (bounds.isEmpty() && !tokens.at(TokenKind.ASSIGN)) {
            tokens.failAtPrevious("expected '=' after []", "give the table a bound, or a list to take its size from");
        }
        return new Declaration.Variable(type, name, bounds, null, list(), continues);
    }

    private Declaration struct(boolean nested) {
        Name name = tokens.name("a name for the struct");
        List<Expression> bounds = bounds(MAX_DIMENSIONS, false);
        tokens.enterNesting();
        List<Declaration> fields = withIncludes(true);
        tokens.leaveNesting();
        if (fields.isEmpty() || !tokens.accept(TokenKind.END)) {
            tokens.failExpecting(fields.isEmpty() ? "a field" : "a field or END", "");
        }
        if (nested && tokens.at(TokenKind.ASSIGN)) {
            tokens.fail("a struct inside another takes no list", "put the values after the outermost END");
        }
        Declaration.InitialiserList list = list();
        if (list != null) {
            tokens.terminator("after this list");
        }
        tokens.skipSemicolons();
        return new Declaration.Struct(name, bounds, fields, list);
    }

    private List<Expression> bounds(int maxBounds, boolean mayBeEmpty) {
        if (!tokens.accept(TokenKind.OPEN_BRACKET) || (mayBeEmpty && tokens.accept(TokenKind.CLOSE_BRACKET))) {
            return List.of();
        }
        List<Expression> bounds = new ArrayList<>();
        do {
            bounds.add(expressions.expression());
        } while (bounds.size() < maxBounds && tokens.accept(TokenKind.COMMA));
        tokens.expect(
                TokenKind.CLOSE_BRACKET, tokens.at(TokenKind.COMMA) ? "here: no more bounds may follow" : "after this");
        return bounds;
    }

    private Declaration.@Nullable InitialiserList list() {
        int start = tokens.start();
        return tokens.accept(TokenKind.ASSIGN) ? new Declaration.InitialiserList(items(), start, tokens.end()) : null;
    }

    private List<Declaration.Item> items() {
        List<Declaration.Item> items = new ArrayList<>();
        do {
            items.add(item());
        } while (tokens.accept(TokenKind.COMMA));
        return items;
    }

    private Declaration.Item item() {
        int start = tokens.start();
        if (tokens.at(TokenKind.DUP) || tokens.at(TokenKind.OPEN_PAREN)) {
            return repetition(new Expression.NumberLiteral(tokens.at(TokenKind.DUP) ? 2 : 1, start, start));
        }
        if (!ExpressionParser.canStart(tokens.current())) {
            return new Declaration.SingleItem(null);
        }
        Expression value = expressions.item();
        boolean counts = !(value instanceof Expression.StringLiteral)
                && (tokens.at(TokenKind.DUP) || tokens.at(TokenKind.OPEN_PAREN));
        return counts ? repetition(value) : new Declaration.SingleItem(value);
    }

    private Declaration.Item repetition(Expression count) {
        tokens.accept(TokenKind.DUP);
        tokens.expect(TokenKind.OPEN_PAREN, "after DUP");
        tokens.enterNesting();
        List<Declaration.Item> items = items();
        tokens.leaveNesting();
        tokens.expect(TokenKind.CLOSE_PAREN, "or ',' after this item");
        return new Declaration.Repetition(count, items, count.start(), tokens.end());
    }

    SyntaxTree.Parameter parameter() {
        TokenKind keyword = isType(tokens.current()) ? tokens.advance() : TokenKind.INT;
        if (keyword == TokenKind.INT && !tokens.at(TokenKind.POINTER)) {
            return new SyntaxTree.UntypedParameter(expressions.expression());
        }
        Declaration.Type type = type(keyword);
        Name name = tokens.name("a name for the parameter");
        List<Expression> bounds = List.of();
        if (type.pointer() || keyword == TokenKind.STRING) {
            bounds = bounds(type.pointer() ? MAX_DIMENSIONS : 1, !type.pointer());
        }
        return new SyntaxTree.TypedParameter(new Declaration.Variable(type, name, bounds, null, null, false));
    }
}

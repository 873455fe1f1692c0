package trece.vm.compiler.syntax;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses declarations of data and of parameters. */
final class DataParser {
    static final Set<Token> LANDMARKS = EnumSet.of(
            Token.SEMICOLON,
            Token.GLOBAL,
            Token.LOCAL,
            Token.PRIVATE,
            Token.BEGIN,
            Token.END,
            Token.PROCESS,
            Token.FUNCTION);

    private static final int MAX_DIMENSIONS = 3;
    private static final String AFTER = "after this declaration";

    private final Tokens tokens;
    private final ExpressionParser expressions;

    DataParser(Tokens tokens, ExpressionParser expressions) {
        this.tokens = tokens;
        this.expressions = expressions;
    }

    /** The data under a keyword; none if the keyword is not next. */
    List<Data> section(Token keyword) {
        return tokens.skip(keyword) ? declarations(false) : List.of();
    }

    private List<Data> declarations(boolean inStruct) {
        List<Data> data = new ArrayList<>();
        tokens.recover(LANDMARKS);
        tokens.skipSemicolons();
        while (isType(tokens.current()) || tokens.at(Token.NAME) || tokens.at(Token.POINTER)) {
            declaration(data, inStruct);
            tokens.recover(LANDMARKS);
        }
        return data;
    }

    private static boolean isType(Token token) {
        return switch (token) {
            case INT, WORD, BYTE, STRING, STRUCT -> true;
            default -> false;
        };
    }

    private void declaration(List<Data> data, boolean inStruct) {
        Token keyword = isType(tokens.current()) ? tokens.take() : Token.INT;
        if (keyword == Token.STRUCT && !tokens.at(Token.POINTER)) {
            data.add(struct(inStruct));
        } else if (keyword == Token.INT && !tokens.at(Token.POINTER)) {
            data.add(variable(Data.Type.INT, false, inStruct));
            tokens.separator(AFTER);
        } else {
            Data.Type type = type(keyword);
            data.add(variable(type, false, inStruct));
            while (continuesAfterComma()) {
                type = tokens.skip(Token.POINTER) ? new Data.Type(keyword, true, type.struct()) : type;
                data.add(variable(type, true, inStruct));
            }
            tokens.stop(AFTER);
        }
    }

    private boolean continuesAfterComma() {
        return tokens.skip(Token.COMMA)
                && (!tokens.has(Option.FREE_SINTAX) || tokens.at(Token.NAME) || tokens.at(Token.POINTER));
    }

    private Data.Type type(Token keyword) {
        boolean pointer = tokens.skip(Token.POINTER);
        if (keyword == Token.STRUCT && !pointer) {
            tokens.failExpecting("POINTER", "a struct is passed by its address: write STRUCT POINTER its_name p");
            return Data.Type.INT;
        }
        return new Data.Type(keyword, pointer, keyword == Token.STRUCT ? tokens.name("the name of a struct") : null);
    }

    private Data variable(Data.Type type, boolean continues, boolean inStruct) {
        Name name = tokens.name("a name to declare");
        boolean string = type.keyword() == Token.STRING && !type.pointer();
        boolean table = !string && !type.pointer() && tokens.at(Token.OPEN_BRACKET);
        List<Expression> bounds = bounds(string ? 1 : MAX_DIMENSIONS, string || (table && !inStruct));
        if (!table) {
            Expression value = tokens.skip(Token.ASSIGN) ? expressions.expression() : null;
            return new Data.Variable(type, name, bounds, value, null, continues);
        }
        if (bounds.isEmpty() && !tokens.at(Token.ASSIGN)) {
            tokens.failBefore("expected '=' after []", "give the table a bound, or a list to take its size from");
        }
        return new Data.Variable(type, name, bounds, null, list(), continues);
    }

    private Data struct(boolean nested) {
        Name name = tokens.name("a name for the struct");
        List<Expression> bounds = bounds(MAX_DIMENSIONS, false);
        tokens.enter();
        List<Data> fields = declarations(true);
        tokens.leave();
        if (fields.isEmpty() || !tokens.skip(Token.END)) {
            tokens.failExpecting(fields.isEmpty() ? "a field" : "a field or END", "");
        }
        if (nested && tokens.at(Token.ASSIGN)) {
            tokens.fail("a struct inside another takes no list", "put the values after the outermost END");
        }
        Data.Items list = list();
        if (list != null) {
            tokens.stop("after this list");
        }
        tokens.skipSemicolons();
        return new Data.Struct(name, bounds, fields, list);
    }

    private List<Expression> bounds(int most, boolean mayBeEmpty) {
        if (!tokens.skip(Token.OPEN_BRACKET) || (mayBeEmpty && tokens.skip(Token.CLOSE_BRACKET))) {
            return List.of();
        }
        List<Expression> bounds = new ArrayList<>();
        do {
            bounds.add(expressions.expression());
        } while (bounds.size() < most && tokens.skip(Token.COMMA));
        tokens.expect(Token.CLOSE_BRACKET, tokens.at(Token.COMMA) ? "here: no more bounds may follow" : "after this");
        return bounds;
    }

    private Data.@Nullable Items list() {
        int start = tokens.start();
        return tokens.skip(Token.ASSIGN) ? new Data.Items(items(), start, tokens.end()) : null;
    }

    private List<Data.Item> items() {
        List<Data.Item> items = new ArrayList<>();
        do {
            items.add(item());
        } while (tokens.skip(Token.COMMA));
        return items;
    }

    private Data.Item item() {
        int start = tokens.start();
        if (tokens.at(Token.DUP) || tokens.at(Token.OPEN)) {
            return repetition(new Expression.Numeral(tokens.at(Token.DUP) ? 2 : 1, start, start));
        }
        if (!ExpressionParser.starts(tokens.current())) {
            return new Data.Single(null);
        }
        Expression value = expressions.item();
        boolean counts = !(value instanceof Expression.Literal) && (tokens.at(Token.DUP) || tokens.at(Token.OPEN));
        return counts ? repetition(value) : new Data.Single(value);
    }

    private Data.Item repetition(Expression count) {
        tokens.skip(Token.DUP);
        tokens.expect(Token.OPEN, "after DUP");
        tokens.enter();
        List<Data.Item> items = items();
        tokens.leave();
        tokens.expect(Token.CLOSE, "or ',' after this item");
        return new Data.Repetition(count, items, count.start(), tokens.end());
    }

    Tree.Parameter parameter() {
        Token keyword = isType(tokens.current()) ? tokens.take() : Token.INT;
        if (keyword == Token.INT && !tokens.at(Token.POINTER)) {
            return new Tree.Untyped(expressions.expression());
        }
        Data.Type type = type(keyword);
        Name name = tokens.name("a name for the parameter");
        List<Expression> bounds = List.of();
        if (type.pointer() || keyword == Token.STRING) {
            bounds = bounds(type.pointer() ? MAX_DIMENSIONS : 1, !type.pointer());
        }
        return new Tree.Typed(new Data.Variable(type, name, bounds, null, null, false));
    }
}

package trece.vm.compiler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.source.Span;

/** The declaration of one name in a GLOBAL, LOCAL or PRIVATE section, a struct, or a list of parameters. */
public sealed interface Declaration {
    Name name();

    /** Empty if there are no brackets, or nothing between them. */
    List<Expression> bounds();

    /**
     * A scalar, a table, a string or a pointer.
     *
     * @param value the initialiser of a scalar, a pointer or a string
     * @param list the initialiser of a table; a table without bounds takes its size from it
     * @param inheritsType whether it takes its type from the name before it, as {@code b} does in {@code BYTE a, b;}
     */
    record Variable(
            Type type,
            Name name,
            List<Expression> bounds,
            @Nullable Expression value,
            @Nullable InitialiserList list,
            boolean inheritsType)
            implements Declaration {}

    record Struct(
            Name name,
            List<Expression> bounds,
            List<Declaration> fields,
            @Nullable InitialiserList list) implements Declaration {}

    /**
     * The type as written before the name.
     *
     * @param keyword INT, WORD, BYTE, STRING, or for a pointer also STRUCT
     * @param struct the struct that a struct pointer points to
     */
    record Type(
            TokenKind keyword, boolean pointer, @Nullable Name struct) {
        public static final Type INT = new Type(TokenKind.INT, false, null);
    }

    /** An initialiser list. Its span starts at the {@code =}. */
    record InitialiserList(List<Item> items, int start, int end) implements Span {}

    sealed interface Item {}

    /** An item of one value, or an empty one. */
    record SingleItem(@Nullable Expression value) implements Item {}

    record Repetition(Expression count, List<Item> items, int start, int end) implements Item, Span {}
}

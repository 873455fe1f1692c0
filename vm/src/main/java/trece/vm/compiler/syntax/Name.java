package trece.vm.compiler.syntax;

import trece.vm.compiler.source.Span;

/**
 * One occurrence of an identifier.
 *
 * @param key its key in symbol tables: see {@link Identifiers#key}
 */
public record Name(String spelling, String key, int start) implements Span {
    /** The placeholder for a name that a syntax error left out. */
    static final Name MISSING = new Name("", "", 0);

    @Override
    public int end() {
        return spelling.isEmpty() ? UNFINISHED : start + spelling.length();
    }
}

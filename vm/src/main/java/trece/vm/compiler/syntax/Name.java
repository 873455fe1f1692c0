package trece.vm.compiler.syntax;

import trece.vm.compiler.source.Span;

/**
 * A name where it stands in the source.
 *
 * @param key what it is looked up by: see {@link Identifiers#key}
 */
public record Name(String spelling, String key, int start) implements Span {
    /** Stands for one that was due and is not there. */
    static final Name MISSING = new Name("", "", 0);

    @Override
    public int end() {
        return spelling.isEmpty() ? UNFINISHED : start + spelling.length();
    }
}

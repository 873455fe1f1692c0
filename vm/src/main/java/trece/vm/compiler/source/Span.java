package trece.vm.compiler.source;

/** A stretch of the source text, as offsets into it. */
public interface Span {
    /** The end of something that a syntax error cut short. Nothing more is said about it. */
    int UNFINISHED = Integer.MAX_VALUE;

    int start();

    /** The offset after its last character, or {@link #UNFINISHED}. */
    int end();

    static Span of(int start, int end) {
        return new Range(start, end);
    }

    record Range(int start, int end) implements Span {}
}

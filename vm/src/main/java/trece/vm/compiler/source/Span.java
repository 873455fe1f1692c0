package trece.vm.compiler.source;

/** A range of the source text, as offsets into a {@link ProgramSource}. */
public interface Span {
    /**
     * The end offset of a node that a syntax error left incomplete. No semantic errors are reported for such a node.
     */
    int UNFINISHED = Integer.MAX_VALUE;

    int start();

    /** The offset after its last character, or {@link #UNFINISHED}. */
    int end();

    static Span of(int start, int end) {
        return new Range(start, end);
    }

    record Range(int start, int end) implements Span {}
}

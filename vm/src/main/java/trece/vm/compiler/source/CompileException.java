package trece.vm.compiler.source;

/** A program does not compile. The message shows each error with its place and source line, ready to print. */
public final class CompileException extends Exception {
    private static final long serialVersionUID = 1;

    private final int firstLine;

    public CompileException(int firstLine, String message) {
        super(message, null, false, false);
        this.firstLine = firstLine;
    }

    /** The line of the first error, which is what a transcript records. */
    public int firstLine() {
        return firstLine;
    }
}

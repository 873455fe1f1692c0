package trece.vm.compiler.source;

/** Thrown when a program does not compile. The message lists each error with its position and source line. */
public final class CompileException extends Exception {
    private static final long serialVersionUID = 1;

    private final int firstLine;

    public CompileException(int firstLine, String message) {
        super(message, null, false, false);
        this.firstLine = firstLine;
    }

    /** The line of the first error within its file, which is what a transcript records. */
    public int firstLine() {
        return firstLine;
    }
}

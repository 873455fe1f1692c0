package trece.vm.compiler.source;

/** Finds and reads the files that {@code INCLUDE} names. */
public interface IncludeResolver {
    /** For a source that is not in any folder. */
    IncludeResolver NONE = new IncludeResolver() {
        @Override
        public SourceFile read(String name, SourceFile from) throws Unreadable {
            throw new Unreadable("this program is not in a folder");
        }
    };

    /** Reads the file that {@code from} calls {@code name}. Each file must always get the same {@link SourceFile#name}. */
    SourceFile read(String name, SourceFile from) throws Unreadable;

    /** The file is missing or cannot be read; the message says why. */
    final class Unreadable extends Exception {
        private static final long serialVersionUID = 1;

        public Unreadable(String message) {
            super(message);
        }
    }
}

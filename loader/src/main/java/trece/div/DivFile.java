package trece.div;

/**
 * A file that {@code div_fopen(name, mode)} opened under the console's rules: it is searched for as the cartridge's own
 * files are, and is written to the save folder, whole, when {@code div_fclose} closes it or the console shuts down.
 *
 * <p>The console implements this interface, and may add to it.
 */
public interface DivFile {
    int length();

    int position();

    /** Moves to a position, which is kept within {@code 0..length()}. */
    void seek(int position);

    /** Reads up to {@code count} bytes and returns how many there were: 0 at the end. */
    int read(byte[] into, int offset, int count);

    /** Reads from the position to the end. */
    byte[] readAll();

    /** False, and nothing is written, if the file is not open for writing or the save folder is full. */
    boolean write(byte[] bytes, int offset, int count);
}

package trece.loader.pe;

import java.util.List;

/**
 * A DLL of x86 code that was built for DIV, as it would lie in memory before relocation. An offset is counted from the
 * start of the image, and the file's own addresses are {@link #base} plus an offset.
 */
public final class X86Image {
    /** The most that a DLL's sections may take in memory, and its code alone. The largest known take 1 MB and 75 KB. */
    public static final int MAX_BYTES = 48 << 20, MAX_CODE_BYTES = 8 << 20;

    /** The offsets from {@code start} up to {@code end}. */
    public record Extent(int start, int end) {
        static Extent around(List<Extent> extents) {
            int start = MAX_BYTES;
            int end = 0;
            for (Extent extent : extents) {
                start = Math.min(start, extent.start);
                end = Math.max(end, extent.end);
            }
            return new Extent(Math.min(start, end), end);
        }

        public int size() {
            return end - start;
        }

        public boolean contains(int offset) {
            return offset >= start && offset < end;
        }
    }

    /** The offsets of the three functions that DIV calls; 0 for one that the DLL lacks. */
    public record Exports(int divmain, int divlibrary, int divend) {}

    private final int base;
    private final byte[] bytes;
    private final List<Extent> code;
    private final List<Extent> data;
    private final int[] relocations;
    private final Exports exports;
    private final boolean autoloads;

    X86Image(
            int base,
            byte[] bytes,
            List<Extent> code,
            List<Extent> data,
            int[] relocations,
            Exports exports,
            boolean autoloads) {
        this.base = base;
        this.bytes = bytes;
        this.code = code;
        this.data = data;
        this.relocations = relocations;
        this.exports = exports;
        this.autoloads = autoloads;
    }

    public int base() {
        return base;
    }

    /** A copy of the whole image, to read or relocate. */
    public byte[] copy() {
        return bytes.clone();
    }

    /** From its first section of code to the end of its last. */
    public Extent code() {
        return Extent.around(code);
    }

    /** From its first other section to the end of its last. */
    public Extent data() {
        return Extent.around(data);
    }

    /** Whether an offset is in a section of code. Other sections may lie between two of those. */
    public boolean isCode(int offset) {
        for (Extent section : code) {
            if (section.contains(offset)) {
                return true;
            }
        }
        return false;
    }

    /** The offsets at which it holds an address. */
    public int[] relocations() {
        return relocations.clone();
    }

    public Exports exports() {
        return exports;
    }

    /** Whether it uses DIV's {@code AutoLoad()}. */
    public boolean autoloads() {
        return autoloads;
    }
}

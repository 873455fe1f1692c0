package trece.vm.compiler.exe;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Local;
import trece.vm.core.memory.ProgramFormat;

/**
 * The nine cells that follow a compiled program's DOS stub. Sizes and addresses count cells.
 *
 * @param position where the header starts in the file, in bytes
 * @param codeEnd also the start of the locals' image
 * @param maxProcesses from {@code _max_process}, or 0
 * @param privateCells the most cells of new parameters and privates that any routine has
 * @param localCells the number of locals, predefined and declared
 * @param textCells the size of DIV 1's texts, which follow the locals' image; 0 in DIV 2
 */
public record ExecutableHeader(
        ProgramFormat format,
        int position,
        int flags,
        int codeStart,
        int codeEnd,
        int maxProcesses,
        int privateCells,
        int localCells,
        int textCells) {
    static final int CELLS = 9;
    static final int BYTES = CELLS * Integer.BYTES;
    static final int SETUP_PROGRAM = 1;

    private static final int MAX_STUB_BYTES = 1 << 16;

    /** {@link #find} looks at no more of a file than this. */
    public static final int SEARCH_BYTES = MAX_STUB_BYTES + BYTES + Integer.BYTES;

    private static final int DIV2_STUB_BYTES = 602;
    private static final int DIV1_STUB_BYTES = 8819;
    private static final int START_IN_DEBUGGER = 128;
    private static final int IGNORE_ERRORS = 512;
    private static final int DEMO_EDITION = 1024;
    private static final int KNOWN_FLAGS = SETUP_PROGRAM | START_IN_DEBUGGER | IGNORE_ERRORS | DEMO_EDITION;

    /** Finds the header in a file, or in its first {@link #SEARCH_BYTES}; null if DIV did not compile it. */
    public static @Nullable ExecutableHeader find(byte[] file) {
        if (file.length < 2 || file[0] != 'M' || file[1] != 'Z') {
            return null;
        }
        ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        ExecutableHeader header = at(bytes, DIV2_STUB_BYTES);
        if (header == null) {
            header = at(bytes, DIV1_STUB_BYTES);
        }
        // Other editions of DIV have stubs of other lengths.
        for (int position = 0; header == null && position < MAX_STUB_BYTES; position++) {
            header = at(bytes, position);
        }
        return header;
    }

    private static @Nullable ExecutableHeader at(ByteBuffer bytes, int position) {
        if (position + BYTES > bytes.limit() || (bytes.getInt(position) & ~KNOWN_FLAGS) != 0) {
            return null;
        }
        int[] h = new int[CELLS];
        for (int i = 0; i < CELLS; i++) {
            h[i] = bytes.getInt(position + i * Integer.BYTES);
        }
        long localsEnd = (long) h[2] + h[6];
        if (h[2] <= h[1] || h[5] < 0) {
            return null;
        } else if (h[1] >= Global.DIV2_END && h[4] == 0 && h[6] >= Local.COUNT && h[7] == 0 && h[8] == localsEnd) {
            // A header that is read a byte too early has all its cells times 256, and only this size tells it apart.
            boolean sizeFollows = position + BYTES + Integer.BYTES <= bytes.limit()
                    && bytes.getInt(position + BYTES) == (localsEnd - CELLS) * Integer.BYTES;
            return sizeFollows
                    ? new ExecutableHeader(ProgramFormat.DIV2, position, h[0], h[1], h[2], h[3], h[5], h[6], 0)
                    : null;
        }
        boolean div1 = h[1] >= Global.DIV1_END
                && h[3] == Global.DIV1_START
                && h[4] == h[1] - Global.DIV1_START
                && h[6] >= Div1Locals.COUNT
                && h[7] == localsEnd
                && h[8] >= 0;
        return div1 ? new ExecutableHeader(ProgramFormat.DIV1, position, h[0], h[1], h[2], 0, h[5], h[6], h[8]) : null;
    }

    /** Whether the source began with {@code SETUP_PROGRAM}: it configures sound for a game, and is not the game. */
    public boolean isSetupProgram() {
        return (flags & SETUP_PROGRAM) != 0;
    }

    boolean ignoresErrors() {
        return (flags & IGNORE_ERRORS) != 0;
    }

    boolean isDiv1() {
        return format == ProgramFormat.DIV1;
    }

    /** The address after the locals' image. A DIV 1 literal is an offset from here. */
    int textStart() {
        return codeEnd + localCells;
    }

    long imageCells() {
        return (long) textStart() + textCells;
    }

    /** The number of locals in Trece's records, which have DIV 2's layout in either case. */
    int recordLocalCells() {
        return isDiv1() ? Div1Locals.toDiv2(localCells) : localCells;
    }
}

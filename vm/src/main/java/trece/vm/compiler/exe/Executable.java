package trece.vm.compiler.exe;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.zip.InflaterInputStream;
import trece.vm.compiler.source.CompileException;

/** A compiled program's file: its header, and the memory image that holds its data and its code. */
public final class Executable {
    /** 32 MB, which is as much memory as DIV's machines had. */
    private static final int MAX_IMAGE_CELLS = 1 << 23;

    /** The same limit as a source has on its locals, and on the privates of a routine. */
    private static final int MAX_RECORD_CELLS = 1 << 20;

    private static final int CHUNK_CELLS = 1 << 12;

    private final String name;
    private final ExecutableHeader header;
    private final int[] cells;

    private Executable(String name, ExecutableHeader header, int[] cells) {
        this.name = name;
        this.header = header;
        this.cells = cells;
    }

    /** Reads the image that follows a header which was found in {@code file}. Messages call the file {@code name}. */
    public static Executable read(String name, ExecutableHeader header, byte[] file) throws CompileException {
        if (header.imageCells() > MAX_IMAGE_CELLS) {
            throw refusal(name, "its data and code take more than the limit of " + (MAX_IMAGE_CELLS >> 18) + " MB");
        } else if (Math.max(header.localCells(), header.privateCells()) > MAX_RECORD_CELLS) {
            throw refusal(name, "its locals or privates take more than the limit of " + MAX_RECORD_CELLS + " cells");
        }
        int[] cells = new int[(int) header.imageCells()];
        InputStream in = new ByteArrayInputStream(file, header.position(), file.length - header.position());
        try {
            readCells(in, cells, 0, ExecutableHeader.CELLS);
            if (header.isDiv1()) {
                readCells(in, cells, ExecutableHeader.CELLS, cells.length);
            } else {
                inflateCells(in, cells);
            }
        } catch (IOException e) {
            throw refusal(name, "this compiled DIV program is damaged or cut short");
        }
        cells[0] &= ExecutableHeader.SETUP_PROGRAM;
        return new Executable(name, header, cells);
    }

    /** DIV 2 stores the cells after the header as their size in bytes and a zlib stream. */
    private static void inflateCells(InputStream in, int[] cells) throws IOException {
        in.skipNBytes(Integer.BYTES);
        try (InputStream inflated = new InflaterInputStream(in)) {
            readCells(inflated, cells, ExecutableHeader.CELLS, cells.length);
            // Reading on to the end of the stream also verifies its checksum.
            if (inflated.read() >= 0) {
                throw new IOException("the image is not of the size that the header states");
            }
        }
    }

    private static void readCells(InputStream in, int[] cells, int from, int to) throws IOException {
        for (int at = from; at < to; at += CHUNK_CELLS) {
            int count = Math.min(CHUNK_CELLS, to - at);
            byte[] chunk = in.readNBytes(count * Integer.BYTES);
            if (chunk.length < count * Integer.BYTES) {
                throw new IOException("the image is cut short");
            }
            ByteBuffer.wrap(chunk).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(cells, at, count);
        }
    }

    /** What messages call the file. */
    public String name() {
        return name;
    }

    public ExecutableHeader header() {
        return header;
    }

    /** The number by which a packfile says that it belongs to this program. DIV 1 has no packfiles. */
    public OptionalInt packFileKey() {
        int key = 0;
        for (int address = 0; address < ExecutableHeader.CELLS; address++) {
            key = (key << 1) ^ cells[address];
        }
        return header.isDiv1() ? OptionalInt.empty() : OptionalInt.of(key);
    }

    /** The whole image as little-endian bytes. It identifies the program, whatever its stub and its name are. */
    byte[] imageBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(cells.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(cells);
        return bytes.array();
    }

    int size() {
        return cells.length;
    }

    int cell(int address) {
        return cells[address];
    }

    /** Copies the cells {@code from..to - 1}. Those beyond the image are 0. */
    int[] cells(int from, int to) {
        return Arrays.copyOfRange(cells, from, to);
    }

    /** The bytes at an address of the image, up to the first 0 or at most {@code limit} of them. */
    byte[] string(int address, int limit) {
        byte[] bytes = new byte[limit];
        int length = 0;
        for (; length < limit && address + (length >> 2) < cells.length; length++) {
            bytes[length] = (byte) (cells[address + (length >> 2)] >>> (length << 3));
            if (bytes[length] == 0) {
                break;
            }
        }
        return Arrays.copyOf(bytes, length);
    }

    /** Returns the exception that refuses this program for a fault in the instruction at an address. */
    CompileException badCode(int address, String problem) {
        return refusal(place(name, address), "this compiled DIV program cannot be run: " + problem);
    }

    static String place(String name, int address) {
        return name + "@" + address;
    }

    /** A compiled program has no lines, so a transcript records its refusal as line 0. */
    private static CompileException refusal(String place, String problem) {
        return new CompileException(0, place + ": error: " + problem);
    }
}

package trece.tests.compiled;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Writes DIV 2 executables that its compiler would not, and takes real ones apart. */
final class ExeAssembler {
    /** The address of the first of the globals, which are all 0. */
    static final int GLOBALS = 1597;

    static final int CODE = 1600;

    private static final int STUB_BYTES = 602;
    private static final int HEADER_CELLS = 9;
    private static final int LOCALS = 44;
    private static final int PRIVATES = 8;
    private static final List<String> OPCODES = Arrays.asList("""
            function push store or xor and eq ne gt lt le ge add sub mul div mod neg load not own id check_index jump
            unless builtin call return drop frame arity parameter type privates case case_range
            """.strip().split("\\s+"));

    private ExeAssembler() {}

    /** A program whose main routine has this body. */
    static byte[] main(String body) {
        return assemble("type 2 arity 0 frame " + body + " return");
    }

    /** Each word is a cell: a number, an opcode's name, or {@code @label} for the address of {@code label:}. */
    static byte[] assemble(String code) {
        Map<String, Integer> labels = new HashMap<>();
        List<String> words = new ArrayList<>();
        for (String word : code.strip().split("\\s+", -1)) {
            if (word.endsWith(":")) {
                labels.put("@" + word.substring(0, word.length() - 1), CODE + words.size());
            } else {
                words.add(word);
            }
        }
        int end = CODE + words.size();
        int[] image = Arrays.copyOf(new int[] {0, CODE, end, 0, 0, PRIVATES, LOCALS, 0, end + LOCALS}, end + LOCALS);
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            int opcode = OPCODES.indexOf(word);
            image[CODE + i] = opcode >= 0 ? opcode : word.startsWith("@") ? labels.get(word) : Integer.parseInt(word);
        }
        image[end + 4] = 2; // reserved.status
        return file(image);
    }

    static byte[] file(int[] image) {
        ByteBuffer cells = ByteBuffer.allocate(image.length * 4).order(ByteOrder.LITTLE_ENDIAN);
        cells.asIntBuffer().put(image);
        int compressed = (image.length - HEADER_CELLS) * 4;
        ByteBuffer start =
                ByteBuffer.allocate(STUB_BYTES + HEADER_CELLS * 4 + 4).order(ByteOrder.LITTLE_ENDIAN);
        start.put((byte) 'M').put((byte) 'Z').position(STUB_BYTES);
        start.put(cells.array(), 0, HEADER_CELLS * 4).putInt(compressed);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(start.array());
        try (DeflaterOutputStream zlib = new DeflaterOutputStream(file)) {
            zlib.write(cells.array(), HEADER_CELLS * 4, compressed);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    /** The reverse of {@link #file}. */
    static int[] image(byte[] file) throws IOException {
        int stream = STUB_BYTES + HEADER_CELLS * 4 + 4;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(file, STUB_BYTES, HEADER_CELLS * 4);
        new InflaterInputStream(new ByteArrayInputStream(file, stream, file.length - stream)).transferTo(bytes);
        int[] image = new int[bytes.size() / 4];
        ByteBuffer.wrap(bytes.toByteArray())
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(image);
        return image;
    }
}

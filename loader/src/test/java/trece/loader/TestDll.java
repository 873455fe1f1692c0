package trece.loader;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Builds a DLL as Watcom does from machine code in hexadecimal. In the code, {@code {text}} is the address of that text,
 * {@code {#n}} that of the n-th variable, and {@code {@name}} that of the function of that name.
 */
public final class TestDll {
    public static final int BASE = 0x400000;

    private static final int CODE = 0x1000, DATA = 0x9000, EXPORTS = 0xA000, RELOCATIONS = 0xB000, ZEROS = 0xC000;
    private static final int HEADER = 0x40, SECTION_TABLE = HEADER + 24 + 224, PAGE = 0x1000;
    private static final Pattern TOKEN = Pattern.compile("\\{(.*?)}|\\p{XDigit}{2}");

    /** The variables that {@link #divmain} sets. */
    private static final String CONNECT = "89c6 89d7" // esi = DIV_import, edi = DIV_export
            + " b8{sp} ffd6 a3{#0} b8{stack} ffd6 a3{#1}";

    /** Makes EAX the result of a function of the language, and returns. */
    public static final String RETURN_EAX = " 8b15{#0} ff02 8b12 8b0d{#1} 890491 c3";

    /** Takes a function's last argument into EAX. */
    public static final String TAKE_EAX = "8b15{#0} 8b02 ff0a 8b15{#1} 8b0482 ";

    private final Map<String, String> functions = new LinkedHashMap<>();
    private final StringBuilder library = new StringBuilder();
    private String spelling = "W?%s$n(pn(pna)pnv)v";

    public TestDll() {
        divmain("");
    }

    /** How it spells the names of its exports, as a format. */
    public TestDll spelling(String format) {
        spelling = format;
        return this;
    }

    /** Adds to {@code divmain}, where ESI is {@code DIV_import} and EDI is {@code DIV_export}. */
    public TestDll divmain(String code) {
        return code("divmain", CONNECT + code + " c3");
    }

    public TestDll code(String name, String code) {
        functions.put(name, code);
        return this;
    }

    /** Adds a function to the language. */
    public TestDll function(String name, int parameters, String code) {
        library.append(" b8{%s} ba{@%s} bb%08x ffd6".formatted(name, name, Integer.reverseBytes(parameters)));
        return code(name, code).code("divlibrary", "89c6" + library + " c3");
    }

    /** The first function that was added after {@code divmain} lies at 402000h, the next at 403000h, and so on. */
    public byte[] bytes() {
        ByteBuffer image = ByteBuffer.allocate(ZEROS).order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer relocations = slice(image, RELOCATIONS);
        ByteBuffer texts = slice(image, DATA);
        List<String> names = List.copyOf(functions.keySet());
        for (int i = 0; i < names.size(); i++) {
            image.position(CODE + i * PAGE);
            for (Matcher token = TOKEN.matcher(functions.get(names.get(i))); token.find(); ) {
                String reference = token.group(1);
                if (reference == null) {
                    image.put((byte) Integer.parseInt(token.group(), 16));
                    continue;
                }
                relocations.putInt(image.position() & -PAGE).putInt(12).putInt(0x3000 | image.position() % PAGE);
                if (reference.startsWith("#")) {
                    image.putInt(BASE + ZEROS + 4 * Integer.parseInt(reference.substring(1)));
                } else if (reference.startsWith("@")) {
                    image.putInt(BASE + CODE + names.indexOf(reference.substring(1)) * PAGE);
                } else {
                    image.putInt(BASE + DATA + texts.position());
                    texts.put((reference + "\0").getBytes(StandardCharsets.ISO_8859_1));
                }
            }
        }
        writeExports(slice(image, EXPORTS), names);
        writeHeaders(image, relocations.position());
        byte[] bytes = new byte[ZEROS];
        image.get(0, bytes);
        return bytes;
    }

    private void writeExports(ByteBuffer directory, List<String> functionNames) {
        List<String> exported =
                functionNames.stream().filter(name -> name.startsWith("div")).toList();
        directory.putInt(20, exported.size()).putInt(24, exported.size());
        directory
                .putInt(28, EXPORTS + 40)
                .putInt(32, EXPORTS + 60)
                .putInt(36, EXPORTS + 80)
                .position(100);
        for (int i = 0; i < exported.size(); i++) {
            directory.putInt(40 + 4 * i, CODE + functionNames.indexOf(exported.get(i)) * PAGE);
            directory.putInt(60 + 4 * i, EXPORTS + directory.position()).putShort(80 + 2 * i, (short) i);
            directory.put((spelling.formatted(exported.get(i)) + "\0").getBytes(StandardCharsets.ISO_8859_1));
        }
    }

    private static void writeHeaders(ByteBuffer image, int relocationBytes) {
        image.putShort(0, (short) 0x5A4D).putInt(0x3C, HEADER).putInt(HEADER, 0x4550);
        image.putShort(HEADER + 4, (short) 0x14C)
                .putShort(HEADER + 6, (short) 3)
                .putShort(HEADER + 20, (short) 224);
        int optional = HEADER + 24;
        image.putShort(optional, (short) 0x10B).putInt(optional + 28, BASE).putInt(optional + 32, PAGE);
        image.putInt(optional + 96, EXPORTS)
                .putInt(optional + 136, RELOCATIONS)
                .putInt(optional + 140, relocationBytes);
        int[][] sections = {{CODE, DATA - CODE, CODE, 0x20}, {DATA, ZEROS - DATA, DATA, 0x40}, {ZEROS, 1 << 20, 0, 0x80}
        };
        for (int i = 0; i < sections.length; i++) {
            int at = SECTION_TABLE + 40 * i;
            image.putInt(at + 12, sections[i][0]).putInt(at + 16, sections[i][1]);
            image.putInt(at + 20, sections[i][2]).putInt(at + 36, sections[i][3]);
        }
    }

    private static ByteBuffer slice(ByteBuffer image, int start) {
        return image.slice(start, PAGE).order(ByteOrder.LITTLE_ENDIAN);
    }
}

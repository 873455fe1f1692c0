package trece.loader.x86;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trece.loader.pe.X86Image;
import trece.loader.x86.decode.Decoder;
import trece.loader.x86.decode.Mnemonic;
import trece.loader.x86.decode.X86Instruction;
import trece.loader.x86.decode.X86Operand;
import trece.loader.x86.memory.CodeSegment;
import trece.loader.x86.service.EngineImports;

/**
 * The names that an x86 DLL passes to {@code DIV_import} and {@code DIV_export}, found without running it: they are among
 * the texts that its relocations point to.
 *
 * @param texts every such text that could be a name, in the order of their first use
 * @param symbols those that are symbols of the engine, apart from any that it imports and then never uses
 */
public record DllNames(List<String> texts, List<String> symbols) {
    private static final Pattern NAME = Pattern.compile("([A-Za-z_]\\w{1,63})\0");
    private static final int MAX_NAME_BYTES = 65;

    /** How many instructions may lie between the load of a symbol's name and the store of its address. */
    private static final int MAX_IMPORT_INSTRUCTIONS = 8;

    public static DllNames of(X86Image dll) {
        byte[] bytes = dll.copy();
        CodeSegment image = new CodeSegment(0, bytes);
        Map<Integer, Integer> references = new HashMap<>();
        for (int offset : dll.relocations()) {
            references.merge(image.read(offset, Integer.BYTES), 1, Integer::sum);
        }
        Set<String> texts = new LinkedHashSet<>();
        Set<String> symbols = new LinkedHashSet<>();
        for (int offset : IntStream.of(dll.relocations()).sorted().toArray()) {
            String text = nameAt(bytes, image.read(offset, Integer.BYTES) - dll.base());
            if (text != null) {
                texts.add(text);
                // DIV's GLOBAL_IMPORT() imports every symbol. The variable of one that is not used is named only there.
                if (EngineImports.NAMES.contains(text)
                        && references.getOrDefault(variableSetAfter(image, offset), 0) != 1) {
                    symbols.add(text);
                }
            }
        }
        return new DllNames(List.copyOf(texts), List.copyOf(symbols));
    }

    private static @Nullable String nameAt(byte[] image, int offset) {
        if (offset < 0 || offset >= image.length) {
            return null;
        }
        Matcher name = NAME.matcher(new String(
                image, offset, Math.min(MAX_NAME_BYTES, image.length - offset), StandardCharsets.ISO_8859_1));
        return name.lookingAt() ? name.group(1) : null;
    }

    /** The variable of {@code mov eax, name; call DIV_import; mov [variable], eax}; 0 if the code is otherwise. */
    private static int variableSetAfter(CodeSegment code, int nameOffset) {
        boolean hasCalled = false;
        int address = nameOffset + Integer.BYTES;
        for (int i = 0; i < MAX_IMPORT_INSTRUCTIONS; i++) {
            X86Instruction in = Decoder.decode(code, address);
            if (hasCalled && in.mnemonic() == Mnemonic.MOV && in.first() instanceof X86Operand.Indirect variable) {
                return variable.displacement();
            }
            hasCalled |= in.mnemonic() == Mnemonic.CALL;
            address = in.next();
        }
        return 0;
    }
}

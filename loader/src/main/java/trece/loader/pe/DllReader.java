package trece.loader.pe;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import trece.loader.image.ClassFiles;
import trece.loader.image.Export;
import trece.loader.image.Import;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;

/** Reads a DLL: one that {@link DllWriter} wrote, one built for DIV, or any other far enough to say what it is. */
public final class DllReader {
    private final String fileName;
    private final ByteBuffer file;

    private DllReader(String fileName, byte[] bytes) {
        this.fileName = fileName;
        file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The module takes its name from the file, as {@code IMPORT} does. */
    public static Dll read(String fileName, byte[] bytes) throws ModuleException {
        DllReader reader = new DllReader(fileName, bytes);
        try {
            return reader.contents();
        } catch (IndexOutOfBoundsException | BufferUnderflowException e) {
            throw new ModuleException(fileName + " is truncated or damaged: its headers point outside it", e);
        }
    }

    private Dll contents() throws ModuleException {
        require(file.limit() > 0, "is empty");
        require(file.getShort(0) == Pe.DOS_MAGIC, "is not a DLL: it does not start with MZ");
        require(PeImage.isPe32(file), "is not a 32-bit DLL, or is damaged: it has no PE32 header");
        PeImage image = new PeImage(file);
        PeImage.Section classes = image.section(Pe.CLASS_SECTION);
        if (classes != null) {
            return new Dll.Java(module(image, classes));
        }
        List<String> exports = image.exportNames();
        require(exports.stream().allMatch(name -> Export.parse(name) == null), "is damaged: its classes are missing");
        X86ImageReader x86 = new X86ImageReader(fileName, file, image, exports);
        return x86.isFromDiv() ? new Dll.X86(x86.read()) : new Dll.Windows(exports, image.importNames());
    }

    private ModuleImage module(PeImage image, PeImage.Section section) throws ModuleException {
        ByteBuffer data = file.slice(section.offset(), section.size()).order(ByteOrder.LITTLE_ENDIAN);
        int version = data.getInt();
        require(
                data.getInt() == Pe.checksum(file.array(), section.offset() + Integer.BYTES),
                "is damaged: its checksum is wrong");
        require(
                version == Pe.CLASS_SECTION_VERSION,
                "has format version " + version + ", which needs a later release of Trece");
        String name = ModuleImage.nameOf(fileName);
        Map<String, byte[]> classes = new TreeMap<>();
        for (int count = data.getInt(); count > 0; count--) {
            int length = data.getInt();
            byte[] bytes = new byte[Objects.checkIndex(length, data.remaining() + 1)];
            data.get(bytes);
            classes.put(ClassFiles.parse(name, bytes).getName(), bytes);
        }
        return new ModuleImage(
                name, classes, parse(image.exportNames(), Export::parse), parse(image.importNames(), Import::parse));
    }

    private <T> List<T> parse(List<String> names, Function<String, @Nullable T> parser) throws ModuleException {
        List<T> parsed = new ArrayList<>();
        for (String name : names) {
            T symbol = parser.apply(name);
            if (symbol == null) {
                throw new ModuleException(fileName + " is damaged: a name in its tables has no kind and signature");
            }
            parsed.add(symbol);
        }
        return parsed;
    }

    private void require(boolean holds, String otherwise) throws ModuleException {
        if (!holds) {
            throw new ModuleException(fileName + " " + otherwise);
        }
    }
}

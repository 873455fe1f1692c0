package trece.loader.pe;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import trece.loader.image.ModuleException;
import trece.loader.pe.X86Image.Extent;

/** Lays out the sections of a DLL from DIV, and reads its relocations. What lies outside is an index out of bounds. */
final class X86ImageReader {
    private static final int I386 = 0x14C;
    private static final int RELOCATION_DIRECTORY = 5;
    private static final int RELOCATION_BLOCK_HEADER_BYTES = 8;
    private static final int PADDING = 0, HIGHLOW = 3;

    /** The name that DIV's {@code AutoLoad()} exports. DIV looks for it anywhere in the file. */
    private static final String AUTOLOAD = "Autoload\0";

    private final String fileName;
    private final ByteBuffer file;
    private final PeImage pe;
    private final List<String> names;

    X86ImageReader(String fileName, ByteBuffer file, PeImage pe, List<String> exportNames) {
        names = exportNames;
        this.fileName = fileName;
        this.file = file;
        this.pe = pe;
    }

    /** Whether it exports {@code divmain}. */
    boolean isFromDiv() {
        return export("divmain") != 0;
    }

    X86Image read() throws ModuleException {
        require(pe.machine() == I386, "is not for the x86: its machine type is %X".formatted(pe.machine()));
        List<Extent> codeSections = extentsOf(true);
        List<Extent> dataSections = extentsOf(false);
        Extent code = Extent.around(codeSections);
        require(code.size() > 0, "is damaged: it has no section of code");
        require(
                code.size() <= X86Image.MAX_CODE_BYTES,
                "has more than " + (X86Image.MAX_CODE_BYTES >> 20) + " MB of code");
        byte[] bytes = new byte[Math.max(code.end(), Extent.around(dataSections).end())];
        for (PeImage.Section section : pe.sections()) {
            if (section.isInFile()) {
                file.get(section.offset(), bytes, section.address(), section.size());
            }
        }
        X86Image.Exports exports = new X86Image.Exports(export("divmain"), export("divlibrary"), export("divend"));
        boolean autoloads = StandardCharsets.ISO_8859_1
                .decode(file.slice(0, file.limit()))
                .toString()
                .contains(AUTOLOAD);
        return new X86Image(pe.imageBase(), bytes, codeSections, dataSections, relocations(bytes), exports, autoloads);
    }

    /** The three spellings are those of Watcom C, of other C compilers, and of Watcom C++. */
    private int export(String function) {
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            if (name.equals(function + "_") || name.equals("_" + function) || name.startsWith("W?" + function + "$")) {
                return pe.exportAddress(i);
            }
        }
        return 0;
    }

    private List<Extent> extentsOf(boolean code) throws ModuleException {
        long alignment = Math.max(1, Integer.toUnsignedLong(pe.sectionAlignment()));
        List<Extent> extents = new ArrayList<>();
        for (PeImage.Section section : pe.sections()) {
            long size = Math.max(Integer.toUnsignedLong(section.size()), Integer.toUnsignedLong(section.virtualSize()));
            long end = Integer.toUnsignedLong(section.address()) + (size + alignment - 1) / alignment * alignment;
            require(
                    end <= X86Image.MAX_BYTES,
                    "needs more than " + (X86Image.MAX_BYTES >> 20) + " MB for its sections");
            if (section.isCode() == code) {
                extents.add(new Extent(section.address(), (int) end));
            }
        }
        return extents;
    }

    private int[] relocations(byte[] image) throws ModuleException {
        ByteBuffer blocks = ByteBuffer.wrap(image)
                .slice(pe.directoryAddress(RELOCATION_DIRECTORY), pe.directorySize(RELOCATION_DIRECTORY))
                .order(ByteOrder.LITTLE_ENDIAN);
        IntStream.Builder offsets = IntStream.builder();
        while (blocks.remaining() >= RELOCATION_BLOCK_HEADER_BYTES) {
            int page = blocks.getInt();
            int size = blocks.getInt();
            if (size == 0) {
                break;
            }
            for (int count = (size - RELOCATION_BLOCK_HEADER_BYTES) / Short.BYTES; count > 0; count--) {
                int entry = blocks.getChar();
                int type = entry >> 12;
                require(
                        type == PADDING || type == HIGHLOW,
                        "has a relocation of type " + type + ", which is not supported");
                if (type == HIGHLOW) {
                    offsets.add(Objects.checkFromIndexSize(page + (entry & 0xFFF), Integer.BYTES, image.length));
                }
            }
        }
        return offsets.build().toArray();
    }

    private void require(boolean holds, String otherwise) throws ModuleException {
        if (!holds) {
            throw new ModuleException(fileName + " " + otherwise);
        }
    }
}

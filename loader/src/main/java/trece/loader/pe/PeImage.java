package trece.loader.pe;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trece.loader.image.ModuleImage;

/** The sections and the two name tables of any PE32 file. What lies outside the file is an index out of bounds. */
final class PeImage {
    /** Ordinals are 16 bits. */
    private static final int MAX_NAMES = 1 << 16;

    private static final int MAX_NAME_BYTES = 8192;
    private static final int MAX_SECTIONS = 96;

    /** A section's flags. */
    private static final int CODE = 0x20, UNINITIALISED = 0x80, EXECUTABLE = 0x2000_0000;

    /** A section's place in memory and in the file. {@code size} is its raw size. */
    record Section(String name, int address, int virtualSize, int size, int offset, int flags) {
        /** Watcom gives a section of zeros a raw size, though it has no place in the file. */
        boolean isInFile() {
            return offset != 0 && (flags & UNINITIALISED) == 0;
        }

        boolean isCode() {
            return (flags & (CODE | EXECUTABLE)) != 0;
        }
    }

    private final ByteBuffer file;
    private final List<Section> sections = new ArrayList<>();
    private final int header;
    private final int optionalHeader;
    private final int directories;

    /** What all names together may still take, since many pointers can share one long string. */
    private int nameBudget = ModuleImage.MAX_BYTES;

    PeImage(ByteBuffer file) {
        this.file = file;
        header = file.getInt(Pe.SIGNATURE_POINTER);
        optionalHeader = header + 24;
        directories = optionalHeader + 96;
        int table = optionalHeader + file.getChar(header + 20);
        int count = Objects.checkIndex(file.getChar(header + 6), MAX_SECTIONS + 1);
        for (int i = 0, at = table; i < count; i++, at += Pe.SECTION_HEADER_BYTES) {
            String name = StandardCharsets.ISO_8859_1
                    .decode(file.slice(at, Pe.SECTION_NAME_BYTES))
                    .toString()
                    .trim();
            Section section = new Section(
                    name,
                    file.getInt(at + 12),
                    file.getInt(at + 8),
                    file.getInt(at + 16),
                    file.getInt(at + 20),
                    file.getInt(at + 36));
            if (section.isInFile()) {
                Objects.checkFromIndexSize(section.offset(), section.size(), file.limit());
            }
            sections.add(section);
        }
    }

    /** Whether the signatures are those of a 32-bit PE file. */
    static boolean isPe32(ByteBuffer file) {
        int header = file.getInt(Pe.SIGNATURE_POINTER);
        return file.getInt(header) == Pe.SIGNATURE && file.getShort(header + 24) == Pe.PE32_MAGIC;
    }

    int machine() {
        return file.getChar(header + 4);
    }

    int imageBase() {
        return file.getInt(optionalHeader + 28);
    }

    int sectionAlignment() {
        return file.getInt(optionalHeader + 32);
    }

    int directoryAddress(int index) {
        return file.getInt(directories + 8 * index);
    }

    int directorySize(int index) {
        return file.getInt(directories + 8 * index + 4);
    }

    List<Section> sections() {
        return sections;
    }

    @Nullable
    Section section(String name) {
        return sections.stream()
                .filter(section -> section.isInFile() && section.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    List<String> exportNames() {
        List<String> names = new ArrayList<>();
        int directory = directoryAddress(0);
        if (directory != 0) {
            int count = Objects.checkIndex(intAt(directory + 24), MAX_NAMES + 1);
            for (int i = 0; i < count; i++) {
                names.add(stringAt(intAt(intAt(directory + 32) + i * Integer.BYTES)));
            }
        }
        return names;
    }

    /** The address of what it exports under one of the {@link #exportNames}. */
    int exportAddress(int nameIndex) {
        int directory = directoryAddress(0);
        int ordinal = file.getChar(offsetOf(intAt(directory + 36) + nameIndex * Short.BYTES));
        return intAt(intAt(directory + 28) + Objects.checkIndex(ordinal, intAt(directory + 20)) * Integer.BYTES);
    }

    /** The names that it imports, from whichever DLL; an import by number is {@code #n}. */
    List<String> importNames() {
        List<String> names = new ArrayList<>();
        int descriptor = directoryAddress(1);
        for (; descriptor != 0 && intAt(descriptor + 12) != 0; descriptor += Pe.IMPORT_DESCRIPTOR_BYTES) {
            int table = intAt(descriptor) != 0 ? intAt(descriptor) : intAt(descriptor + 16);
            for (; intAt(table) != 0; table += Integer.BYTES) {
                int entry = intAt(table);
                Objects.checkIndex(names.size(), MAX_NAMES);
                names.add(entry < 0 ? "#" + (entry & 0xFFFF) : stringAt(entry + Short.BYTES));
            }
        }
        return names;
    }

    private int intAt(int address) {
        return file.getInt(offsetOf(address));
    }

    private String stringAt(int address) {
        int start = offsetOf(address);
        int length = 0;
        while (file.get(start + length) != 0) {
            length = Objects.checkIndex(length + 1, Math.min(MAX_NAME_BYTES, nameBudget));
        }
        nameBudget -= length;
        return StandardCharsets.UTF_8.decode(file.slice(start, length)).toString();
    }

    private int offsetOf(int address) {
        for (Section section : sections) {
            if (section.isInFile() && Integer.compareUnsigned(address - section.address(), section.size()) < 0) {
                return section.offset() + address - section.address();
            }
        }
        throw new IndexOutOfBoundsException(address);
    }
}

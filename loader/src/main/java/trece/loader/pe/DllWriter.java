package trece.loader.pe;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import trece.loader.image.ModuleImage;

/** Writes a module as a PE32 DLL. Nothing but the module goes in, no date included, so a build is reproducible. */
public final class DllWriter {
    /** Imports are listed under the name of DIV's runtime, whoever turns out to export them. */
    private static final String HOST = "DIV32RUN.DLL";

    private static final int FILE_ALIGNMENT = 0x200;
    private static final int SECTION_ALIGNMENT = 0x1000;
    private static final int HEADER_BYTES = 0x200;
    private static final int SIGNATURE_AT = 0x40;
    private static final int OPTIONAL_HEADER_BYTES = 224;
    private static final int DIRECTORIES = 16;
    private static final short I386 = 0x14C;
    private static final short EXECUTABLE_32_BIT_DLL = 0x2102;
    private static final short CONSOLE_SUBSYSTEM = 3;
    private static final int IMAGE_BASE = 0x10000000;
    private static final int READABLE_DATA = 0x40000040;

    /** A section at a relative virtual address. */
    private record Section(String name, int address, ByteBuffer data) {
        int size() {
            return data.capacity();
        }

        int nextAddress() {
            return address + align(size(), SECTION_ALIGNMENT);
        }
    }

    private DllWriter() {}

    public static byte[] write(ModuleImage module) {
        Section classes = classes(module, SECTION_ALIGNMENT);
        Section exports = exports(module, classes.nextAddress(), classes.address());
        Section imports = imports(module, exports.nextAddress());
        List<Section> sections = List.of(classes, exports, imports);
        byte[] bytes = new byte
                [HEADER_BYTES
                        + sections.stream()
                                .mapToInt(section -> align(section.size(), FILE_ALIGNMENT))
                                .sum()];
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        putFileHeader(file, sections.size());
        putOptionalHeader(file, exports, imports);
        int offset = HEADER_BYTES;
        for (Section section : sections) {
            int stored = align(section.size(), FILE_ALIGNMENT);
            file.put(Arrays.copyOf(zeroEnded(section.name()), Pe.SECTION_NAME_BYTES));
            file.putInt(section.size()).putInt(section.address()).putInt(stored).putInt(offset);
            file.put(new byte[12]).putInt(READABLE_DATA); // No relocations or line numbers.
            file.put(offset, section.data().array());
            offset += stored;
        }
        int checksumAt = HEADER_BYTES + Integer.BYTES;
        file.putInt(checksumAt, Pe.checksum(bytes, checksumAt));
        return bytes;
    }

    private static void putFileHeader(ByteBuffer file, int sections) {
        file.putShort(Pe.DOS_MAGIC).putInt(Pe.SIGNATURE_POINTER, SIGNATURE_AT).position(SIGNATURE_AT);
        file.putInt(Pe.SIGNATURE).putShort(I386).putShort((short) sections);
        file.put(new byte[12]); // No date and no symbol table.
        file.putShort((short) OPTIONAL_HEADER_BYTES).putShort(EXECUTABLE_32_BIT_DLL);
    }

    private static void putOptionalHeader(ByteBuffer file, Section exports, Section imports) {
        int end = file.position() + OPTIONAL_HEADER_BYTES;
        file.putShort(Pe.PE32_MAGIC).putShort((short) 0); // No linker version.
        file.putInt(0).putInt(file.capacity() - HEADER_BYTES).putInt(0); // The sizes of code, data and zeros.
        file.putInt(0).putInt(0).putInt(SECTION_ALIGNMENT); // No entry point, no code; the base of data.
        file.putInt(IMAGE_BASE).putInt(SECTION_ALIGNMENT).putInt(FILE_ALIGNMENT);
        file.putInt(4).putInt(0).putInt(4).putInt(0); // The versions of system, image, subsystem and Win32.
        file.putInt(imports.nextAddress()).putInt(HEADER_BYTES).putInt(0).putInt(CONSOLE_SUBSYSTEM);
        file.put(new byte[20]).putInt(DIRECTORIES); // No stack, heap or loader flags.
        file.putInt(exports.address()).putInt(exports.size());
        file.putInt(imports.address()).putInt(imports.size());
        file.position(end);
    }

    private static Section classes(ModuleImage module, int address) {
        Collection<byte[]> classes = module.classes().values();
        ByteBuffer data = buffer(3 * Integer.BYTES
                + classes.stream()
                        .mapToInt(bytes -> Integer.BYTES + bytes.length)
                        .sum());
        data.putInt(Pe.CLASS_SECTION_VERSION).putInt(0).putInt(classes.size());
        classes.forEach(bytes -> data.putInt(bytes.length).put(bytes));
        return new Section(Pe.CLASS_SECTION, address, data);
    }

    /** The directory, the three tables, the names, and last the DLL's own name, without which objdump rejects it. */
    private static Section exports(ModuleImage module, int address, int target) {
        List<byte[]> names = module.exports().stream()
                .map(export -> zeroEnded(export.decorated()))
                .toList();
        byte[] dllName = zeroEnded(module.name() + ".DLL");
        int count = names.size();
        int addresses = Pe.EXPORT_DIRECTORY_BYTES;
        int pointers = addresses + count * Integer.BYTES;
        int ordinals = pointers + count * Integer.BYTES;
        int strings = ordinals + count * Short.BYTES;
        ByteBuffer data = buffer(strings + totalLength(names) + dllName.length).position(strings);
        for (int i = 0; i < count; i++) {
            data.putInt(addresses + i * Integer.BYTES, target);
            data.putInt(pointers + i * Integer.BYTES, address + data.position());
            data.putShort(ordinals + i * Short.BYTES, (short) i);
            data.put(names.get(i));
        }
        int dllNameAt = data.position();
        data.put(dllName).position(12); // No flags, date or version.
        data.putInt(address + dllNameAt).putInt(1).putInt(count).putInt(count);
        data.putInt(address + addresses).putInt(address + pointers).putInt(address + ordinals);
        return new Section(".edata", address, data);
    }

    /** One descriptor and the empty one that ends the list, two like tables of pointers, the names, and the host's. */
    private static Section imports(ModuleImage module, int address) {
        List<byte[]> names = module.imports().stream()
                .map(symbol -> hinted(symbol.decorated()))
                .toList();
        byte[] host = hinted(HOST);
        int tableBytes = (names.size() + 1) * Integer.BYTES;
        int lookups = 2 * Pe.IMPORT_DESCRIPTOR_BYTES;
        int addresses = lookups + tableBytes;
        int strings = addresses + tableBytes;
        ByteBuffer data = buffer(strings + totalLength(names) + host.length).position(strings);
        for (int i = 0; i < names.size(); i++) {
            data.putInt(lookups + i * Integer.BYTES, address + data.position());
            data.putInt(addresses + i * Integer.BYTES, address + data.position());
            data.put(names.get(i));
        }
        int hostAt = data.position() + Short.BYTES;
        data.put(host).position(0);
        data.putInt(address + lookups).putLong(0).putInt(address + hostAt).putInt(address + addresses);
        return new Section(".idata", address, data);
    }

    /** A name after a hint of 0, padded to an even length. */
    private static byte[] hinted(String name) {
        byte[] bytes = zeroEnded("\0\0" + name);
        return Arrays.copyOf(bytes, align(bytes.length, 2));
    }

    private static byte[] zeroEnded(String text) {
        return (text + "\0").getBytes(StandardCharsets.UTF_8);
    }

    private static int totalLength(List<byte[]> strings) {
        return strings.stream().mapToInt(string -> string.length).sum();
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int align(int size, int alignment) {
        return (size + alignment - 1) / alignment * alignment;
    }
}

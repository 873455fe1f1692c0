package trece.loader.pe;

import java.util.zip.CRC32;

/** The numbers of the Portable Executable format that both the reader and the writer need. */
final class Pe {
    /** "MZ". */
    static final short DOS_MAGIC = 0x5A4D;

    /** Where the DOS header keeps the offset of the PE signature. */
    static final int SIGNATURE_POINTER = 0x3C;

    /** "PE" and two zeros. */
    static final int SIGNATURE = 0x4550;

    static final short PE32_MAGIC = 0x10B;
    static final int SECTION_NAME_BYTES = 8;
    static final int SECTION_HEADER_BYTES = 40;
    static final int EXPORT_DIRECTORY_BYTES = 40;
    static final int IMPORT_DESCRIPTOR_BYTES = 20;

    /**
     * The section of a Trece module. It holds a version, the CRC-32 of the whole file but for that field, a count, and
     * then each class file after its length.
     */
    static final String CLASS_SECTION = ".class";

    static final int CLASS_SECTION_VERSION = 1;

    private Pe() {}

    /** The CRC-32 of a file without the four bytes that store it. */
    static int checksum(byte[] file, int storedAt) {
        CRC32 crc = new CRC32();
        crc.update(file, 0, storedAt);
        crc.update(file, storedAt + Integer.BYTES, file.length - storedAt - Integer.BYTES);
        return (int) crc.getValue();
    }
}

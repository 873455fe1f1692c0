package trece.vm.devices.library.file;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import trece.vm.core.files.VirtualDisk;
import trece.vm.devices.library.math.DivRandom;

/** DIV's formats for encoded and for compressed files. Each method returns its argument if there is nothing to do. */
final class DivFileCodecs {
    private static final byte[] ENCODED = {'d', 'j', '!', 0x1A, '\r', '\n', (byte) 0xFF, 0};
    private static final byte[] COMPRESSED = {'z', 'x', '!', 0x1A, '\r', '\n', (byte) 0xFF, 0};
    private static final int MAGIC_BYTES = 8;
    private static final int COMPRESSED_HEADER_BYTES = MAGIC_BYTES + Integer.BYTES;
    private static final int FILE_SALT = 1133;

    private DivFileCodecs() {}

    /** XORs the key stream into the bytes from an index on. Applying it twice restores them. */
    static void scramble(byte[] bytes, int from, int number, byte[] key) {
        DivRandom stream = DivRandom.keyStream(number, key);
        for (int i = from; i < bytes.length; i++) {
            bytes[i] = (byte) (bytes[i] ^ stream.nextByte());
        }
    }

    static byte[] encode(byte[] plain, byte[] key) {
        if (hasMagic(plain, ENCODED)) {
            return plain;
        }
        byte[] file = ByteBuffer.allocate(MAGIC_BYTES + plain.length)
                .put(ENCODED)
                .put(plain)
                .array();
        scramble(file, MAGIC_BYTES, plain.length + FILE_SALT, key);
        return file;
    }

    static byte[] decode(byte[] file, byte[] key) {
        if (!hasMagic(file, ENCODED)) {
            return file;
        }
        byte[] plain = Arrays.copyOfRange(file, MAGIC_BYTES, file.length);
        scramble(plain, 0, plain.length + FILE_SALT, key);
        return plain;
    }

    static byte[] compress(byte[] plain) throws IOException {
        if (hasMagic(plain, COMPRESSED)) {
            return plain;
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(littleEndian(new byte[COMPRESSED_HEADER_BYTES])
                .put(COMPRESSED)
                .putInt(plain.length)
                .array());
        try (OutputStream packer = new DeflaterOutputStream(file)) {
            packer.write(plain);
        }
        // DIV compresses a file shorter than the header even though it grows.
        return file.size() < plain.length || plain.length < COMPRESSED_HEADER_BYTES ? file.toByteArray() : plain;
    }

    static byte[] uncompress(byte[] file) throws IOException {
        if (!hasMagic(file, COMPRESSED)) {
            return file;
        }
        if (file.length < COMPRESSED_HEADER_BYTES) {
            throw new IOException("it ends inside its header");
        }
        int size = littleEndian(file).getInt(MAGIC_BYTES);
        if (size < 0 || size > VirtualDisk.QUOTA_BYTES) {
            throw new IOException("it claims to hold " + Integer.toUnsignedString(size) + " bytes");
        }
        InputStream packed = new ByteArrayInputStream(file, COMPRESSED_HEADER_BYTES, file.length);
        try (InputStream unpacker = new InflaterInputStream(packed)) {
            byte[] plain = unpacker.readNBytes(size);
            if (plain.length < size || unpacker.read() >= 0) {
                throw new IOException("it does not hold the " + size + " bytes that it claims");
            }
            return plain;
        }
    }

    private static boolean hasMagic(byte[] file, byte[] magic) {
        return file.length >= MAGIC_BYTES && Arrays.equals(file, 0, MAGIC_BYTES, magic, 0, MAGIC_BYTES);
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}

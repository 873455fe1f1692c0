package trece.app.storage.state;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import trece.app.io.InputFiles;
import trece.vm.core.state.Snapshot;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/** A snapshot as a file: a signature and a version, the sections in one zlib stream, and a CRC-32 of all that. */
public final class StateFile {
    /** The size limit of a state, compressed or not. */
    private static final int MAX_BYTES = 512 * InputFiles.MEGABYTE;

    private static final byte[] SIGNATURE = "trece-state\u001A".getBytes(StandardCharsets.US_ASCII);
    /** Version 2 has the same layout as 1, but its sections have versions, which a reader of 1 would ignore. */
    private static final int VERSION = 2;

    private static final int HEADER_BYTES = SIGNATURE.length + Integer.BYTES;
    private static final int MAX_SECTIONS = 1000;

    private StateFile() {}

    /** Reads the bytes of a state file, up to the size limit. */
    public static byte[] read(Path file) {
        return InputFiles.read(file, sizeLimit());
    }

    /** The size limit for this JVM, whose heap must also hold the running game and the one that is being loaded. */
    private static int sizeLimit() {
        return (int) Math.min(MAX_BYTES, Runtime.getRuntime().maxMemory() / 4);
    }

    /** Throws a {@link StateException} for a state that {@link #decode} would refuse as too large in this JVM. */
    public static byte[] encode(CodeFingerprint fingerprint, Snapshot snapshot) {
        requireLoadable(snapshot.sections().values().stream()
                .mapToLong(section -> section.length)
                .sum());
        try {
            byte[] file = compress(fingerprint, snapshot);
            requireLoadable(file.length);
            return file;
        } catch (OutOfMemoryError e) {
            throw new StateException("it is too large for the memory that Java was given", e);
        }
    }

    private static byte[] compress(CodeFingerprint fingerprint, Snapshot snapshot) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(
                ByteBuffer.allocate(HEADER_BYTES).put(SIGNATURE).putInt(VERSION).array());
        // The game is paused while a state is compressed, so speed matters more than size.
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (DataOutputStream out = new DataOutputStream(new DeflaterOutputStream(file, deflater))) {
            writeBody(out, fingerprint, snapshot);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        int checksum = checksum(file.toByteArray(), file.size());
        file.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(checksum).array());
        return file.toByteArray();
    }

    private static void requireLoadable(long bytes) {
        if (bytes > sizeLimit()) {
            String fix = bytes > MAX_BYTES ? "" : "; give Java more memory, as with JAVA_TOOL_OPTIONS=-Xmx2g";
            throw new StateException("it would take more than the " + sizeLimit() / InputFiles.MEGABYTE
                    + " MB that can be loaded back" + fix);
        }
    }

    private static void writeBody(DataOutputStream out, CodeFingerprint fingerprint, Snapshot snapshot)
            throws IOException {
        StateWriter fingerprintBytes = new StateWriter();
        fingerprint.save(fingerprintBytes);
        writeBlock(out, fingerprintBytes.toByteArray());
        out.writeInt(snapshot.frame());
        out.writeInt(snapshot.sections().size());
        for (Map.Entry<String, byte[]> section : snapshot.sections().entrySet()) {
            out.writeUTF(section.getKey());
            writeBlock(out, section.getValue());
        }
    }

    private static void writeBlock(DataOutputStream out, byte[] block) throws IOException {
        out.writeInt(block.length);
        out.write(block);
    }

    /** Reads a state for the running code, or throws a {@link StateException} that says why not. */
    public static Snapshot decode(byte[] file, CodeFingerprint running) {
        return decode(file, saved -> saved.requireSameAs(running));
    }

    /** Reads a state's sections before the code that it belongs to is known. */
    public static Snapshot decodeForAnyCode(byte[] file) {
        return decode(file, saved -> {});
    }

    private static Snapshot decode(byte[] file, Consumer<CodeFingerprint> check) {
        checkEnvelope(file);
        try (DataInputStream in = new DataInputStream(
                new InflaterInputStream(new ByteArrayInputStream(file, HEADER_BYTES, file.length - HEADER_BYTES)))) {
            check.accept(CodeFingerprint.load(new StateReader(readBlock(in, InputFiles.MEGABYTE))));
            Snapshot snapshot = readSnapshot(in);
            // Reaching the end of the stream is what checks zlib's own sum.
            if (in.read() >= 0) {
                throw new StateException("it is damaged: it goes on after its last section");
            }
            return snapshot;
        } catch (IOException e) {
            throw new StateException("it is damaged: it cannot be unpacked", e);
        }
    }

    private static void checkEnvelope(byte[] file) {
        int shared = Math.min(file.length, SIGNATURE.length);
        if (file.length == 0 || !Arrays.equals(file, 0, shared, SIGNATURE, 0, shared)) {
            throw new StateException(file.length == 0 ? "it is empty" : "it is not a Trece state");
        }
        ByteBuffer numbers = ByteBuffer.wrap(file);
        int end = file.length - Integer.BYTES;
        if (end < HEADER_BYTES || numbers.getInt(end) != checksum(file, end)) {
            throw new StateException("it is damaged or cut short: its checksum does not match");
        }
        int version = numbers.getInt(SIGNATURE.length);
        if (version < 1 || version > VERSION) {
            throw new StateException(
                    "this Trece reads states up to format " + VERSION + ", not " + version + "; try a newer release");
        }
    }

    private static Snapshot readSnapshot(DataInputStream in) throws IOException {
        int frame = in.readInt();
        int count = in.readInt();
        if (frame < 0 || count > MAX_SECTIONS) {
            throw new StateException("it is damaged: its frame or its number of sections cannot be right");
        }
        long remaining = sizeLimit();
        Map<String, byte[]> sections = new LinkedHashMap<>();
        for (int i = 0; i < count; i++) {
            String name = in.readUTF();
            byte[] section = readBlock(in, remaining);
            remaining -= section.length;
            sections.put(name, section);
        }
        return new Snapshot(frame, sections);
    }

    private static byte[] readBlock(DataInputStream in, long remaining) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > remaining) {
            throw new StateException("it is damaged, or too large for the memory that Java was given");
        }
        byte[] block = in.readNBytes(length);
        if (block.length < length) {
            throw new StateException("it is damaged: it ends too early");
        }
        return block;
    }

    private static int checksum(byte[] bytes, int count) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, count);
        return (int) crc.getValue();
    }
}

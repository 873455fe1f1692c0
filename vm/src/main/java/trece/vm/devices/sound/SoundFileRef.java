package trece.vm.devices.sound;

import java.util.function.Function;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/** How a state refers to a sound file: by embedding its bytes, or by its name and checksum. */
final class SoundFileRef {
    private static final byte[] NOT_EMBEDDED = {};

    private final byte[] bytes;
    private final String name;
    private final long fingerprint;

    private SoundFileRef(byte[] bytes, String name, long fingerprint) {
        this.bytes = bytes;
        this.name = name;
        this.fingerprint = fingerprint;
    }

    static SoundFileRef embedded(byte[] file) {
        return new SoundFileRef(file, "", fingerprintOf(file));
    }

    static SoundFileRef byName(String name, byte[] file) {
        return new SoundFileRef(NOT_EMBEDDED, name, fingerprintOf(file));
    }

    /** Whether both refer to the same contents. */
    boolean matches(SoundFileRef other) {
        return fingerprint == other.fingerprint;
    }

    int embeddedBytes() {
        return bytes.length;
    }

    /** Returns the file's bytes, reading them from the disk if they are not embedded. */
    byte[] file(Function<String, byte @Nullable []> disk) {
        byte[] file = name.isEmpty() ? bytes : disk.apply(name);
        if (file == null || fingerprintOf(file) != fingerprint) {
            throw new StateException("it had loaded " + name + ", which has changed or gone");
        }
        return file;
    }

    void save(StateWriter out) {
        out.putBytes(bytes);
        if (bytes.length == 0) {
            out.putString(name);
            out.putLong(fingerprint);
        }
    }

    static SoundFileRef load(StateReader in) {
        byte[] bytes = in.getBytes();
        return bytes.length > 0 ? embedded(bytes) : new SoundFileRef(bytes, in.getString(), in.getLong());
    }

    /** The length and the CRC-32. */
    private static long fingerprintOf(byte[] file) {
        CRC32 crc = new CRC32();
        crc.update(file);
        return (long) file.length << Integer.SIZE | crc.getValue();
    }
}

package trece.vm.devices.sound.file;

/** A file's bytes, read at any offset. Past its end they are 0, so a reader checks only what it cannot do without. */
public final class FileBytes {
    private final byte[] bytes;

    public FileBytes(byte[] bytes) {
        this.bytes = bytes;
    }

    public int length() {
        return bytes.length;
    }

    /** How many of the {@code count} bytes from this offset exist. */
    public int available(long offset, long count) {
        return (int) Math.max(0, Math.min(count, bytes.length - offset));
    }

    /** Refuses a file that ends inside one of its parts, such as "its header". */
    public void require(long offset, long count, String part) throws BadSoundException {
        if (offset + count > bytes.length) {
            throw new BadSoundException("it ends inside " + part);
        }
    }

    public int s8(long offset) {
        return offset >= 0 && offset < bytes.length ? bytes[(int) offset] : 0;
    }

    public int u8(long offset) {
        return s8(offset) & 0xFF;
    }

    public int u16(long offset) {
        return u8(offset) | u8(offset + 1) << 8;
    }

    public int u16BigEndian(long offset) {
        return u8(offset) << 8 | u8(offset + 1);
    }

    public long u32(long offset) {
        return u16(offset) | (long) u16(offset + 2) << 16;
    }

    /** Whether this ASCII text stands at the offset. */
    public boolean has(long offset, String text) {
        for (int i = 0; i < text.length(); i++) {
            if (u8(offset + i) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}

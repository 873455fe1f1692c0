package trece.vm.core.state;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Appends little-endian values to a growing buffer. Arrays and strings carry their length. */
public final class StateWriter {
    private ByteBuffer buffer = ByteBuffer.allocate(1 << 12).order(ByteOrder.LITTLE_ENDIAN);

    public void putBoolean(boolean value) {
        reserve(1).put((byte) (value ? 1 : 0));
    }

    public void putInt(int value) {
        reserve(Integer.BYTES).putInt(value);
    }

    public void putLong(long value) {
        reserve(Long.BYTES).putLong(value);
    }

    /** A boolean in four bytes, as the sound section has them. */
    public void putBooleanAsInt(boolean value) {
        putInt(value ? 1 : 0);
    }

    /** A long that is not negative, high half first, as the sound section has them. */
    public void putLongAsInts(long value) {
        putInt((int) (value >>> Integer.SIZE));
        putInt((int) value);
    }

    /** The values of an array, without its length. */
    public void putEachInt(int[] values) {
        for (int value : values) {
            putInt(value);
        }
    }

    public void putFloat(float value) {
        putInt(Float.floatToIntBits(value));
    }

    public void putDouble(double value) {
        putLong(Double.doubleToLongBits(value));
    }

    public void putString(String value) {
        putBytes(value.getBytes(StandardCharsets.UTF_8));
    }

    public void putBytes(byte[] values) {
        putInt(values.length);
        reserve(values.length).put(values);
    }

    public void putInts(int[] values) {
        putInts(values, 0, values.length);
    }

    public void putInts(int[] values, int from, int count) {
        putInt(count);
        reserve(count * Integer.BYTES).asIntBuffer().put(values, from, count);
        buffer.position(buffer.position() + count * Integer.BYTES);
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }

    private ByteBuffer reserve(int bytes) {
        if (buffer.remaining() < bytes) {
            int capacity = Math.max(buffer.capacity() * 2, buffer.position() + bytes + bytes / 8);
            buffer =
                    ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(buffer.flip());
        }
        return buffer;
    }
}

package trece.vm.core.state;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Reads what a {@link StateWriter} wrote. Truncated data or a value out of range throws a {@link StateException}. */
public final class StateReader {
    private final ByteBuffer buffer;
    private final int version;

    public StateReader(byte[] bytes) {
        this(bytes, Stateful.FIRST_VERSION);
    }

    public StateReader(byte[] bytes, int version) {
        buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        this.version = version;
    }

    /** The {@link Stateful#stateVersion} with which the section was saved. */
    public int version() {
        return version;
    }

    public boolean getBoolean() {
        return require(1).get() != 0;
    }

    public int getInt() {
        return require(Integer.BYTES).getInt();
    }

    /** Reads an int that must lie in {@code min..max}, such as a count or an index. */
    public int getInt(int min, int max) {
        int value = getInt();
        if (value < min || value > max) {
            throw new StateException("it is damaged: " + value + " is outside the range " + min + ".." + max);
        }
        return value;
    }

    public long getLong() {
        return require(Long.BYTES).getLong();
    }

    public boolean getBooleanAsInt() {
        return getInt(0, 1) == 1;
    }

    public long getLongAsInts() {
        return (long) getInt(0, Integer.MAX_VALUE) << Integer.SIZE | Integer.toUnsignedLong(getInt());
    }

    /** Fills an array that was saved without its length, with values that must lie in {@code min..max}. */
    public void getEachInt(int[] into, int min, int max) {
        for (int i = 0; i < into.length; i++) {
            into[i] = getInt(min, max);
        }
    }

    /** Reads a float that must lie in {@code min..max}. */
    public float getFloat(float min, float max) {
        float value = Float.intBitsToFloat(getInt());
        if (Float.isNaN(value) || value < min || value > max) {
            throw new StateException("it is damaged: " + value + " is outside the range " + min + ".." + max);
        }
        return value;
    }

    public double getDouble() {
        return Double.longBitsToDouble(getLong());
    }

    public String getString() {
        return new String(getBytes(), StandardCharsets.UTF_8);
    }

    public byte[] getBytes() {
        byte[] values = new byte[getLength(1)];
        buffer.get(values);
        return values;
    }

    /** Fills an array, whose length must equal the saved one. */
    public void getBytes(byte[] into) {
        getInt(into.length, into.length);
        require(into.length).get(into);
    }

    public int[] getInts() {
        int[] values = new int[getLength(Integer.BYTES)];
        readInts(values, 0, values.length);
        return values;
    }

    /** Fills an array, whose length must equal the saved one. */
    public void getInts(int[] into) {
        getInts(into, 0, into.length);
    }

    public void getInts(int[] into, int from, int count) {
        getInt(count, count);
        readInts(into, from, count);
    }

    /** Reads a count, and checks that the remaining data can hold that many items of {@code bytesEach} bytes. */
    public int getLength(int bytesEach) {
        return getInt(0, Math.max(0, buffer.remaining() - Integer.BYTES) / bytesEach);
    }

    private void readInts(int[] into, int from, int count) {
        require(count * Integer.BYTES).asIntBuffer().get(into, from, count);
        buffer.position(buffer.position() + count * Integer.BYTES);
    }

    private ByteBuffer require(int bytes) {
        if (buffer.remaining() < bytes) {
            throw new StateException("it is damaged: it ends too early");
        }
        return buffer;
    }
}

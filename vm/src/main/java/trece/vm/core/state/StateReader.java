package trece.vm.core.state;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Reads what a {@link StateWriter} wrote. Whatever does not fit is a {@link StateException}. */
public final class StateReader {
    private final ByteBuffer buffer;

    public StateReader(byte[] bytes) {
        buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    public boolean getBoolean() {
        return need(1).get() != 0;
    }

    public int getInt() {
        return need(Integer.BYTES).getInt();
    }

    /** Reads an int that must lie in {@code min..max}, such as a count or an index. */
    public int getInt(int min, int max) {
        int value = getInt();
        if (value < min || value > max) {
            throw new StateException("it is damaged: " + value + " stands where " + min + ".." + max + " is due");
        }
        return value;
    }

    public long getLong() {
        return need(Long.BYTES).getLong();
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

    /** Fills an array of the length that was saved. */
    public void getBytes(byte[] into) {
        getInt(into.length, into.length);
        need(into.length).get(into);
    }

    public int[] getInts() {
        int[] values = new int[getLength(Integer.BYTES)];
        readInts(values, 0, values.length);
        return values;
    }

    /** Fills an array of the length that was saved. */
    public void getInts(int[] into) {
        getInts(into, 0, into.length);
    }

    public void getInts(int[] into, int from, int count) {
        getInt(count, count);
        readInts(into, from, count);
    }

    /** Reads a count of items that each take at least so many bytes, and so is safe to allocate by. */
    public int getLength(int bytesEach) {
        return getInt(0, Math.max(0, buffer.remaining() - Integer.BYTES) / bytesEach);
    }

    private void readInts(int[] into, int from, int count) {
        need(count * Integer.BYTES).asIntBuffer().get(into, from, count);
        buffer.position(buffer.position() + count * Integer.BYTES);
    }

    private ByteBuffer need(int bytes) {
        if (buffer.remaining() < bytes) {
            throw new StateException("it is damaged: it ends too early");
        }
        return buffer;
    }
}

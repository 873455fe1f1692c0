package trece.loader.x86.memory;

import java.util.Arrays;
import trece.vm.core.fault.FuelMeter;

/**
 * The string instructions with a repeat prefix. Each takes ECX as an unsigned count of elements, and a step, which is
 * the element's size in bytes and is negative if the direction flag is set.
 */
public final class RepeatedStrings {
    /** Work is charged to the watchdog after so many elements at most. */
    private static final int CHUNK = 1 << 16;

    private final AddressSpace memory;
    private final Ram ram;
    private final FuelMeter watchdog;
    private int lastLeft;
    private int lastRight;

    public RepeatedStrings(AddressSpace memory, FuelMeter watchdog) {
        this.memory = memory;
        this.ram = memory.ram();
        this.watchdog = watchdog;
    }

    /** {@code rep movs}. */
    public void move(int to, int from, int count, int step) {
        int size = Math.abs(step);
        for (int done = 0; done != count; ) {
            int chunk = nextChunk(count - done);
            int target = to + done * step;
            int source = from + done * step;
            if (step < 0 || !copyInBulk(target, source, chunk * size)) {
                for (int i = 0; i < chunk; i++) {
                    memory.write(target + i * step, size, memory.read(source + i * step, size));
                }
            }
            done += chunk;
        }
    }

    /** {@code rep stos}. */
    public void fill(int to, int value, int count, int step) {
        int size = Math.abs(step);
        for (int done = 0; done != count; ) {
            int chunk = nextChunk(count - done);
            int target = to + done * step;
            if (step < 0 || !fillInBulk(target, value, size, chunk * size)) {
                for (int i = 0; i < chunk; i++) {
                    memory.write(target + i * step, size, value);
                }
            }
            done += chunk;
        }
    }

    /** {@code rep lods}: the last element, or {@code old} if there is none. */
    public int load(int from, int old, int count, int step) {
        int value = old;
        for (int done = 0; done != count; done++) {
            watchdog.tick();
            value = memory.read(from + done * step, Math.abs(step));
        }
        return value;
    }

    /** {@code repe cmps} or {@code repne cmps}: how many pairs were compared. */
    public int compare(int left, int right, int count, int step, boolean whileEqual) {
        for (int done = 0; done != count; done++) {
            lastLeft = memory.read(left + done * step, Math.abs(step));
            if (stopsAt(right + done * step, step, whileEqual)) {
                return done + 1;
            }
        }
        return count;
    }

    /** {@code repe scas} or {@code repne scas}: how many elements were compared with a zero-extended value. */
    public int scan(int value, int right, int count, int step, boolean whileEqual) {
        lastLeft = value;
        for (int done = 0; done != count; done++) {
            if (stopsAt(right + done * step, step, whileEqual)) {
                return done + 1;
            }
        }
        return count;
    }

    /** This and {@link #lastRight} are the last pair that was compared, from which the flags come. */
    public int lastLeft() {
        return lastLeft;
    }

    public int lastRight() {
        return lastRight;
    }

    private boolean stopsAt(int address, int step, boolean whileEqual) {
        watchdog.tick();
        lastRight = memory.read(address, Math.abs(step));
        return (lastLeft == lastRight) != whileEqual;
    }

    private int nextChunk(int remaining) {
        int chunk = Integer.compareUnsigned(remaining, CHUNK) < 0 ? remaining : CHUNK;
        watchdog.charge(chunk);
        return chunk;
    }

    /** Returns false if the ranges are not in arrays of one kind, or overlap so that a copy repeats a pattern. */
    private boolean copyInBulk(int to, int from, int bytes) {
        if (Integer.compareUnsigned(to - from, bytes) < 0) {
            return false;
        }
        if (isWholeWords(to, bytes) && isWholeWords(from, bytes)) {
            ram.useUpTo(to + bytes);
            System.arraycopy(ram.words(), wordIndex(from), ram.words(), wordIndex(to), bytes >> 2);
            return true;
        }
        byte[] target = memory.bytesAt(to, bytes);
        byte[] source = memory.bytesAt(from, bytes);
        if (target == null || source == null) {
            return false;
        }
        System.arraycopy(source, AddressSpace.offsetOf(from), target, AddressSpace.offsetOf(to), bytes);
        return true;
    }

    private boolean fillInBulk(int to, int value, int size, int bytes) {
        int word = size == Byte.BYTES ? value * 0x0101_0101 : size == Short.BYTES ? value * 0x1_0001 : value;
        if (isWholeWords(to, bytes)) {
            ram.useUpTo(to + bytes);
            Arrays.fill(ram.words(), wordIndex(to), wordIndex(to + bytes), word);
            return true;
        }
        byte[] target = memory.bytesAt(to, bytes);
        if (target == null || word != Integer.rotateLeft(word, Byte.SIZE)) {
            return false;
        }
        int offset = AddressSpace.offsetOf(to);
        Arrays.fill(target, offset, offset + bytes, (byte) word);
        return true;
    }

    private boolean isWholeWords(int address, int bytes) {
        return ((address | bytes) & 3) == 0 && ram.contains(address, bytes);
    }

    private int wordIndex(int address) {
        return (address - ram.start()) >> 2;
    }
}

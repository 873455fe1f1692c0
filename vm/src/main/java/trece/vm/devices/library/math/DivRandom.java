package trece.vm.devices.library.math;

import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** DIV's random number generator: 127 bytes of state and an index byte. */
public final class DivRandom implements Stateful {
    /** The number of bytes that are discarded after seeding. */
    public static final int WARM_UP = 2048;

    private static final int SIZE = 128;
    private static final int INDEX = SIZE - 1;

    private final byte[] state = new byte[SIZE];

    /** The generator of the key stream that {@code encode} XORs with the data. */
    public static DivRandom keyStream(int number, byte[] key) {
        DivRandom stream = new DivRandom();
        stream.fill(number);
        for (int i = 0; i < Math.min(key.length, INDEX); i++) {
            stream.state[i] ^= key[i];
        }
        stream.state[INDEX] &= Byte.MAX_VALUE;
        stream.warmUp();
        return stream;
    }

    void seed(int number) {
        fill(number);
        warmUp();
    }

    /** Returns 0..255. */
    public int nextByte() {
        int from = state[INDEX] & 0xFF;
        // A negative seed gives an index past the end, where DIV read unrelated memory.
        int to = (from + (from < SIZE ? state[from] : 0)) & INDEX;
        if (to == INDEX) {
            to = 0;
        }
        state[INDEX] = (byte) to;
        state[to] = (byte) (state[to] + from + 1);
        return state[to] & 0xFF;
    }

    private void fill(int number) {
        for (int i = 0; i < SIZE; i++) {
            state[i] = (byte) (number >> (i % Integer.BYTES * Byte.SIZE));
        }
    }

    private void warmUp() {
        for (int i = 0; i < WARM_UP; i++) {
            nextByte();
        }
    }

    @Override
    public void save(StateWriter out) {
        out.putBytes(state);
    }

    @Override
    public void load(StateReader in) {
        in.getBytes(state);
    }
}

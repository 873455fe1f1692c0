package trece.vm.devices.library.math;

import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** DIV's source of random bytes: 127 of them that stir one another, and a last that points among them. */
public final class DivRandom implements Stateful {
    /** So many bytes are thrown away after seeding. */
    public static final int WARM_UP = 2048;

    private static final int SIZE = 128;
    private static final int POINTER = SIZE - 1;

    private final byte[] state = new byte[SIZE];

    /** The generator whose bytes {@code encode} mixes into data. */
    public static DivRandom keyStream(int number, byte[] key) {
        DivRandom stream = new DivRandom();
        stream.fill(number);
        for (int i = 0; i < Math.min(key.length, POINTER); i++) {
            stream.state[i] ^= key[i];
        }
        stream.state[POINTER] &= Byte.MAX_VALUE;
        stream.warmUp();
        return stream;
    }

    void seed(int number) {
        fill(number);
        warmUp();
    }

    /** Returns 0..255. */
    public int draw() {
        int from = state[POINTER] & 0xFF;
        // A negative seed points past the end, where DIV read whatever lay there.
        int to = (from + (from < SIZE ? state[from] : 0)) & POINTER;
        if (to == POINTER) {
            to = 0;
        }
        state[POINTER] = (byte) to;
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
            draw();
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

package trece.app.storage.state;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/**
 * Makes one array from another that is much like it, as runs copied from that base with new bytes between. Two
 * snapshots mostly agree, but a list that has grown shifts all that follows it, so a run may come from anywhere.
 */
final class BinaryDelta {
    /** What objects, headers and a map's entry add to the script. */
    private static final int OVERHEAD_BYTES = 96;

    /** A shorter run would not pay for its place in the script. */
    private static final int MIN_RUN = 32;

    /** After so many bytes that differ in place, the rest may have shifted. */
    private static final int RESYNC_AFTER_BYTES = 2048;

    /** Searches that fail grow rarer, down to one in so many bytes. */
    private static final int MAX_PATIENCE = 32_768;

    /** The base is indexed once in so many bytes, so a shift is noticed about that late. */
    private static final int STRIDE = 512;

    /** How far the search for a shift looks, and how long a run must be to confirm one. */
    private static final int SEARCH = 2 * STRIDE;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final int length;
    private final byte[] script;

    private BinaryDelta(int length, byte[] script) {
        this.length = length;
        this.script = script;
    }

    static BinaryDelta between(byte[] base, byte[] target) {
        return new BinaryDelta(target.length, new Encoder(base, target).encode());
    }

    byte[] applyTo(byte[] base) {
        ByteBuffer target = ByteBuffer.allocate(length);
        StateReader in = new StateReader(script);
        while (target.hasRemaining()) {
            target.put(in.getBytes()).put(base, in.getInt(), in.getInt());
        }
        return target.array();
    }

    int bytes() {
        return script.length + OVERHEAD_BYTES;
    }

    private static final class Encoder {
        private final byte[] base;
        private final byte[] target;
        private final StateWriter script = new StateWriter();
        private int[] index = new int[0];
        private int done;
        private int shift;

        Encoder(byte[] base, byte[] target) {
            this.base = base;
            this.target = target;
        }

        byte[] encode() {
            int missed = 0;
            int patience = RESYNC_AFTER_BYTES;
            for (int at = 0; at < target.length; ) {
                int run = runAt(at, at + shift);
                if (run >= MIN_RUN) {
                    emit(at, at + shift, run);
                    at = done;
                    if (run >= SEARCH) {
                        missed = 0;
                        patience = RESYNC_AFTER_BYTES;
                    }
                } else if (missed >= patience) {
                    missed = 0;
                    patience = Math.min(2 * patience, MAX_PATIENCE);
                    realign(at);
                } else {
                    at += MIN_RUN;
                    missed += MIN_RUN;
                }
            }
            if (done < target.length) {
                emit(target.length, 0, 0);
            }
            return script.toByteArray();
        }

        /** Adds the new bytes up to {@code at}, and then a run of the base. */
        private void emit(int at, int from, int count) {
            script.putBytes(Arrays.copyOfRange(target, done, at));
            script.putInt(from);
            script.putInt(count);
            done = at + count;
        }

        /** Looks ahead for a long run that the base has elsewhere, and adopts its shift. */
        private void realign(int start) {
            if (index.length == 0) {
                buildIndex();
            }
            for (int at = start; at < Math.min(start + SEARCH, target.length - MIN_RUN); at++) {
                int from = index[bucket(target, at)];
                if (runAt(at, from) >= SEARCH) {
                    shift = from - at;
                    return;
                }
            }
        }

        private void buildIndex() {
            index = new int[Integer.highestOneBit(base.length / STRIDE + 1) * 4];
            for (int from = 0; from + MIN_RUN <= base.length; from += STRIDE) {
                index[bucket(base, from)] = from;
            }
        }

        private int bucket(byte[] bytes, int start) {
            long hash = 0;
            for (int i = 0; i < MIN_RUN; i += Long.BYTES) {
                hash = (Long.rotateLeft(hash, 31) ^ (long) WORDS.get(bytes, start + i)) * GOLDEN_RATIO;
            }
            return (int) (hash >>> 32) & (index.length - 1);
        }

        private int runAt(int at, int from) {
            if (from < 0 || from >= base.length || base[from] != target[at]) {
                return 0;
            }
            int differs = Arrays.mismatch(target, at, target.length, base, from, base.length);
            return differs < 0 ? target.length - at : differs;
        }
    }
}

package trece.app.storage.state;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/**
 * A binary diff: a script of literal bytes and of runs to copy from a base array. Consecutive snapshots mostly agree,
 * but a list that has grown shifts all that follows it, so a run may come from any offset in the base.
 */
final class BinaryDelta {
    /** The approximate heap that a delta takes besides its script. */
    private static final int OVERHEAD_BYTES = 96;

    /** A shorter run would save less than its entry in the script takes. */
    private static final int MIN_RUN = 32;

    /** After this many unmatched bytes, the encoder searches for a shift. */
    private static final int RESYNC_AFTER_BYTES = 2048;

    /** Each search doubles the distance to the next, up to this many bytes. */
    private static final int MAX_RESYNC_AFTER_BYTES = 32_768;

    /** The base is hashed at intervals of this many bytes, so a shift is found up to that many bytes late. */
    private static final int INDEX_INTERVAL = 512;

    /** How far the search for a shift looks, and how long a run must be to confirm one. */
    private static final int SEARCH = 2 * INDEX_INTERVAL;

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
        private int encoded;
        private int shift;

        Encoder(byte[] base, byte[] target) {
            this.base = base;
            this.target = target;
        }

        byte[] encode() {
            int unmatched = 0;
            int resyncAfter = RESYNC_AFTER_BYTES;
            for (int at = 0; at < target.length; ) {
                int run = runAt(at, at + shift);
                if (run >= MIN_RUN) {
                    emit(at, at + shift, run);
                    at = encoded;
                    if (run >= SEARCH) {
                        unmatched = 0;
                        resyncAfter = RESYNC_AFTER_BYTES;
                    }
                } else if (unmatched >= resyncAfter) {
                    unmatched = 0;
                    resyncAfter = Math.min(2 * resyncAfter, MAX_RESYNC_AFTER_BYTES);
                    resync(at);
                } else {
                    at += MIN_RUN;
                    unmatched += MIN_RUN;
                }
            }
            if (encoded < target.length) {
                emit(target.length, 0, 0);
            }
            return script.toByteArray();
        }

        /** Adds the new bytes up to {@code at}, and then a run of the base. */
        private void emit(int at, int from, int count) {
            script.putBytes(Arrays.copyOfRange(target, encoded, at));
            script.putInt(from);
            script.putInt(count);
            encoded = at + count;
        }

        /** Looks ahead for a long run that the base has elsewhere, and adopts its shift. */
        private void resync(int start) {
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
            index = new int[Integer.highestOneBit(base.length / INDEX_INTERVAL + 1) * 4];
            for (int from = 0; from + MIN_RUN <= base.length; from += INDEX_INTERVAL) {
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

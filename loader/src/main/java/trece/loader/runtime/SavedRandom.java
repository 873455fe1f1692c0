package trece.loader.runtime;

import java.util.Random;

/**
 * Replaces {@link Random}: the same documented sequence, from fields that can be saved. Save states hold the full name
 * of this class and the names of its fields, so it cannot be renamed or moved.
 */
public class SavedRandom extends Random {
    private static final long serialVersionUID = 1;
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long INCREMENT = 11;
    private static final int STATE_BITS = 48;
    private static final long MASK = (1L << STATE_BITS) - 1;

    private long state;
    private double spareGaussian;
    private boolean hasSpareGaussian;

    /** Only a trusted module can call this, since the allow-list refuses {@code new Random()}. */
    public SavedRandom() {
        this(System.nanoTime());
    }

    public SavedRandom(long seed) {
        super(seed);
        state = (seed ^ MULTIPLIER) & MASK;
    }

    public SavedRandom(NoInitMarker marker) {
        this(0);
    }

    @Override
    public synchronized void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
        hasSpareGaussian = false;
    }

    @Override
    protected int next(int bits) {
        state = (state * MULTIPLIER + INCREMENT) & MASK;
        return (int) (state >>> (STATE_BITS - bits));
    }

    /** The polar method, which yields two values at a time. */
    @Override
    public synchronized double nextGaussian() {
        hasSpareGaussian = !hasSpareGaussian;
        while (hasSpareGaussian) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square > 0 && square < 1) {
                double scale = StrictMath.sqrt(-2 * StrictMath.log(square) / square);
                spareGaussian = y * scale;
                return x * scale;
            }
        }
        return spareGaussian;
    }
}

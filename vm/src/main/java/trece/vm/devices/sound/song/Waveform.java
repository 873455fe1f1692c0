package trece.vm.devices.sound.song;

/** The shapes of vibrato and tremolo. */
public enum Waveform {
    SINE,
    RISING,
    FALLING,
    SQUARE;

    public static final int CYCLE = 256;
    public static final int PEAK = 255;

    private static final int[] SINES = sines();

    /** The value, in {@code -PEAK..PEAK}, at a phase in units of 1/{@link #CYCLE} of a cycle. */
    public int at(int phase) {
        int step = phase & (CYCLE - 1);
        return switch (this) {
            case SINE -> SINES[step];
            case RISING -> Math.max(-PEAK, 2 * (byte) step);
            case FALLING -> -RISING.at(step);
            case SQUARE -> step < CYCLE / 2 ? PEAK : -PEAK;
        };
    }

    private static int[] sines() {
        int[] sines = new int[CYCLE];
        for (int i = 0; i < CYCLE; i++) {
            sines[i] = (int) (PEAK * StrictMath.sin(2 * Math.PI * i / CYCLE));
        }
        return sines;
    }
}

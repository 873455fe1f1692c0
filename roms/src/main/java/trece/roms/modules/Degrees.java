package trece.roms.modules;

import java.util.Arrays;

/** Sines of whole degrees, for use in every frame. In a module {@code Math.sin} is slow, and on newer JDKs it allocates. */
final class Degrees {
    private static final int TURN = 360;
    private static final transient double[] SINES = new double[TURN];

    static {
        Arrays.setAll(SINES, degrees -> Math.sin(Math.toRadians(degrees)));
    }

    private Degrees() {}

    static double sin(int degrees) {
        return SINES[Math.floorMod(degrees, TURN)];
    }

    static double cos(int degrees) {
        return sin(degrees % TURN + TURN / 4);
    }
}

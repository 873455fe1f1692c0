package trece.app.window.screen;

/** An effect that is applied as the picture is scaled to the window. The game never sees it. */
public enum DisplayFilter {
    NONE("none", "None", 0, 0, 0),
    SCAN_LINES("scan-lines", "Scan lines", 0.5, 0, 0),
    CRT("crt", "CRT", 0.38, 0.6, 0.16);

    private final String word;
    private final String label;

    /** The fraction of the light that is lost between two scan lines. */
    final double lineDepth;

    /** The least width, in the picture's pixels, that is averaged into one pixel of the monitor. */
    final double softness;

    /** The fraction of the other two channels that each red, green or blue stripe of the aperture grille absorbs. */
    final double grilleDepth;

    DisplayFilter(String word, String label, double lineDepth, double softness, double grilleDepth) {
        this.word = word;
        this.label = label;
        this.lineDepth = lineDepth;
        this.softness = softness;
        this.grilleDepth = grilleDepth;
    }

    /** The name in a settings file. */
    public String word() {
        return word;
    }

    public String label() {
        return label;
    }

    /** The exponent that brightens the palette, to make up for the light that the filter takes away. */
    double gamma() {
        return 1 - (lineDepth + grilleDepth) / 4;
    }

    /**
     * The brightness, from 0 to 1, of a row of the monitor, each row of the picture covering {@code scale} of those.
     *
     * <p>The lines are a cosine, which has no harmonics to beat against the monitor's rows. Below a scale of 2.5 even
     * that would beat, or hide whole rows of small text, so every second row of the monitor is dimmed instead, and less.
     */
    double brightness(int row, double scale) {
        if (scale < 2.5) {
            return 1 - row % 2 * lineDepth / (scale == 2 ? 1.25 : 2);
        }
        // Each line has a row within half a row of its peak, and that one keeps its full brightness.
        return Math.min(1, beam((row + 1) / scale) / beam(0.5 + 0.5 / scale));
    }

    /** The brightness at a height in the picture's rows: darkest at whole numbers. */
    private double beam(double position) {
        return 1 - lineDepth * (1 + Math.cos(2 * Math.PI * position)) / 2;
    }
}

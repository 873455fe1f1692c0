package trece.app.window.screen;

/** How a picture is fitted into the window. */
public enum ScaleMode {
    /** As large as the window allows, in the picture's own proportions. */
    FIT("fit", "Fit the window"),
    /** Every pixel is the same whole number of the monitor's. */
    INTEGER("integer", "Whole pixels"),
    /** The picture fills a 4:3 area, as every mode did on a VGA monitor. */
    VGA("4:3", "4:3, as on VGA");

    private final String word;
    private final String label;

    ScaleMode(String word, String label) {
        this.word = word;
        this.label = label;
    }

    /** The name in a settings file. */
    public String word() {
        return word;
    }

    public String label() {
        return label;
    }

    /** Where a picture of {@code width} by {@code height} goes in an area, all in the monitor's own pixels. */
    Viewport fit(int width, int height, int areaWidth, int areaHeight) {
        int shapeWidth = this == VGA ? 4 : squareWidth(width, height);
        int shapeHeight = this == VGA ? 3 : height;
        double scale = Math.min((double) areaWidth / shapeWidth, (double) areaHeight / shapeHeight);
        if (this == INTEGER && scale >= 1) {
            scale = Math.floor(scale);
        }
        int shownWidth = Math.max(1, (int) Math.round(shapeWidth * scale));
        int shownHeight = Math.max(1, (int) Math.round(shapeHeight * scale));
        return new Viewport((areaWidth - shownWidth) / 2, (areaHeight - shownHeight) / 2, shownWidth, shownHeight);
    }

    /** A mode's width in square pixels: those of 320x400 are twice as wide as they are tall. */
    private static int squareWidth(int width, int height) {
        return width == 320 && height == 400 ? 640 : width;
    }
}

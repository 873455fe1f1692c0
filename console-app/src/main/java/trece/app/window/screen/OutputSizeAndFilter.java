package trece.app.window.screen;

/** The size, in the monitor's own pixels, and the filter with which a picture is shown. */
public record OutputSizeAndFilter(int width, int height, DisplayFilter filter) {}

package trece.app.window.screen;

/** The part of the view that the picture covers, in the monitor's own pixels. */
record Viewport(int x, int y, int width, int height) {}

package trece.vga.mode8;

/** A point at which walls end. Coordinates are fixed point, and y grows up the map. */
public final class Vertex {
    public final int number;
    public int x;
    public int y;

    /** Valid during the renderer's pass number {@link #projectedInPass}. */
    final Projection projection = new Projection();

    long projectedInPass;

    public Vertex(int number, int x, int y) {
        this.number = number;
        this.x = x;
        this.y = y;
    }
}

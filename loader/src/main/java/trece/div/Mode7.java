package trece.div;

/** One record of the global {@code m7}, imported as {@code Mode7[] m7}. */
public final class Mode7 extends View {
    Mode7(int[] mem, int address) {
        super(mem, address);
    }

    public int z() {
        return get(0);
    }

    public void setZ(int value) {
        set(0, value);
    }

    public int camera() {
        return get(1);
    }

    public void setCamera(int value) {
        set(1, value);
    }

    public int height() {
        return get(2);
    }

    public void setHeight(int value) {
        set(2, value);
    }

    public int distance() {
        return get(3);
    }

    public void setDistance(int value) {
        set(3, value);
    }

    public int horizon() {
        return get(4);
    }

    public void setHorizon(int value) {
        set(4, value);
    }

    public int focus() {
        return get(5);
    }

    public void setFocus(int value) {
        set(5, value);
    }

    public int color() {
        return get(6);
    }

    public void setColor(int value) {
        set(6, value);
    }
}

package trece.div;

/** One record of the global {@code m8}, imported as {@code Mode8[] m8}. */
public final class Mode8 extends View {
    Mode8(int[] mem, int address) {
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

    public int angle() {
        return get(3);
    }

    public void setAngle(int value) {
        set(3, value);
    }
}

package trece.div;

/** One record of the global {@code scroll}, imported as {@code Scroll[] scroll}. */
public final class Scroll extends View {
    Scroll(int[] mem, int address) {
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

    public int ratio() {
        return get(2);
    }

    public void setRatio(int value) {
        set(2, value);
    }

    public int speed() {
        return get(3);
    }

    public void setSpeed(int value) {
        set(3, value);
    }

    public int region1() {
        return get(4);
    }

    public void setRegion1(int value) {
        set(4, value);
    }

    public int region2() {
        return get(5);
    }

    public void setRegion2(int value) {
        set(5, value);
    }

    public int x0() {
        return get(6);
    }

    public void setX0(int value) {
        set(6, value);
    }

    public int y0() {
        return get(7);
    }

    public void setY0(int value) {
        set(7, value);
    }

    public int x1() {
        return get(8);
    }

    public void setX1(int value) {
        set(8, value);
    }

    public int y1() {
        return get(9);
    }

    public void setY1(int value) {
        set(9, value);
    }
}

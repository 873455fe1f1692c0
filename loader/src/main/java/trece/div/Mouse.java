package trece.div;

/** The global {@code mouse}, imported as {@code Mouse mouse}. */
public final class Mouse extends View {
    Mouse(int[] mem, int address) {
        super(mem, address);
    }

    public int x() {
        return get(0);
    }

    public void setX(int value) {
        set(0, value);
    }

    public int y() {
        return get(1);
    }

    public void setY(int value) {
        set(1, value);
    }

    public int z() {
        return get(2);
    }

    public void setZ(int value) {
        set(2, value);
    }

    public int file() {
        return get(3);
    }

    public void setFile(int value) {
        set(3, value);
    }

    public int graph() {
        return get(4);
    }

    public void setGraph(int value) {
        set(4, value);
    }

    public int angle() {
        return get(5);
    }

    public void setAngle(int value) {
        set(5, value);
    }

    public int size() {
        return get(6);
    }

    public void setSize(int value) {
        set(6, value);
    }

    public int flags() {
        return get(7);
    }

    public void setFlags(int value) {
        set(7, value);
    }

    public int region() {
        return get(8);
    }

    public void setRegion(int value) {
        set(8, value);
    }

    public int left() {
        return get(9);
    }

    public void setLeft(int value) {
        set(9, value);
    }

    public int middle() {
        return get(10);
    }

    public void setMiddle(int value) {
        set(10, value);
    }

    public int right() {
        return get(11);
    }

    public void setRight(int value) {
        set(11, value);
    }

    public int cursor() {
        return get(12);
    }

    public void setCursor(int value) {
        set(12, value);
    }

    public int speed() {
        return get(13);
    }

    public void setSpeed(int value) {
        set(13, value);
    }
}

package trece.div;

/** The global {@code joy}, imported as {@code Joy joy}. */
public final class Joy extends View {
    Joy(int[] mem, int address) {
        super(mem, address);
    }

    public int button1() {
        return get(0);
    }

    public void setButton1(int value) {
        set(0, value);
    }

    public int button2() {
        return get(1);
    }

    public void setButton2(int value) {
        set(1, value);
    }

    public int button3() {
        return get(2);
    }

    public void setButton3(int value) {
        set(2, value);
    }

    public int button4() {
        return get(3);
    }

    public void setButton4(int value) {
        set(3, value);
    }

    public int left() {
        return get(4);
    }

    public void setLeft(int value) {
        set(4, value);
    }

    public int right() {
        return get(5);
    }

    public void setRight(int value) {
        set(5, value);
    }

    public int up() {
        return get(6);
    }

    public void setUp(int value) {
        set(6, value);
    }

    public int down() {
        return get(7);
    }

    public void setDown(int value) {
        set(7, value);
    }
}

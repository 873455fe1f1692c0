package trece.div;

/** The global {@code net}, imported as {@code Net net}. */
public final class Net extends View {
    Net(int[] mem, int address) {
        super(mem, address);
    }

    public int device() {
        return get(0);
    }

    public void setDevice(int value) {
        set(0, value);
    }

    public int com() {
        return get(1);
    }

    public void setCom(int value) {
        set(1, value);
    }

    public int speed() {
        return get(2);
    }

    public void setSpeed(int value) {
        set(2, value);
    }

    public int number() {
        return get(3);
    }

    public void setNumber(int value) {
        set(3, value);
    }

    public int init() {
        return get(4);
    }

    public void setInit(int value) {
        set(4, value);
    }

    public int mode() {
        return get(5);
    }

    public void setMode(int value) {
        set(5, value);
    }

    public int server() {
        return get(6);
    }

    public void setServer(int value) {
        set(6, value);
    }

    public int maxPlayers() {
        return get(7);
    }

    public void setMaxPlayers(int value) {
        set(7, value);
    }

    public int numPlayers() {
        return get(8);
    }

    public void setNumPlayers(int value) {
        set(8, value);
    }
}

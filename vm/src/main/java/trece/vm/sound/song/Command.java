package trece.vm.sound.song;

/** An effect and its argument, a byte whose hexadecimal digits are called x and y. */
public record Command(Effect effect, int argument) {
    public static final Command NONE = new Command(Effect.NONE, 0);

    public boolean is(Effect other) {
        return effect == other;
    }

    public static int x(int argument) {
        return argument >> 4;
    }

    public static int y(int argument) {
        return argument & 0xF;
    }
}

package trece.vm.devices.sound.song;

/** An effect and its argument, a byte whose hexadecimal digits are called x and y. */
public record EffectCommand(Effect effect, int argument) {
    public static final EffectCommand NONE = new EffectCommand(Effect.NONE, 0);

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

package trece.vm.devices.video.palette;

import java.util.Arrays;
import trece.vga.Palette;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.hook.Hooks;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Memory;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/**
 * Fades the screen. The active palette is the base palette minus a level for each of red, green and blue, and each
 * frame moves the levels toward their targets.
 */
public final class Fader implements Stateful {
    /** The level at which every colour is black. Its negative makes every colour white. */
    private static final int BLACK = 64;

    private static final int CHANNELS = 3;
    private static final int DEFAULT_SPEED = 8;
    private static final int MAX_SPEED = 0xFFFF;
    private static final int FULL_PERCENT = 100;

    private final Memory memory;
    private final Hooks hooks;
    private final Palette base;
    private final byte[] active = new byte[Palette.BYTES];
    private final int[] levels = {BLACK, BLACK, BLACK};
    private final int[] targets = new int[CHANNELS];
    private int speed = DEFAULT_SPEED;
    private boolean dirty;

    Fader(MachineContext context, Palette base) {
        memory = context.memory();
        hooks = context.hooks();
        this.base = base;
        step();
    }

    /** The backing array, not a copy. */
    public byte[] activePalette() {
        return active;
    }

    /** Requests that the active palette be recomputed at the end of the frame, after an edit to the base palette. */
    public void markDirty() {
        dirty = true;
    }

    public void endFrame() {
        boolean fading = isFading();
        memory.set(Global.FADING, fading ? 1 : 0);
        if (fading) {
            step();
            computeActive();
        } else if (dirty) {
            dirty = false;
            computeActive();
        }
    }

    @Builtin(
            name = "fade",
            doc = "Starts a fade to these percentages of each channel, from 0 (black) through 100 to 200 (white)."
                    + " A speed of 64 takes one frame. Returns 0.")
    public int fade(int red, int green, int blue, int speed) {
        targets[0] = levelFor(red);
        targets[1] = levelFor(green);
        targets[2] = levelFor(blue);
        this.speed = Math.abs(speed) & MAX_SPEED;
        if (isFading()) {
            memory.set(Global.FADING, 1);
        }
        return 0;
    }

    @Builtin(name = "fade_on", doc = "Starts a fade back to the palette's own colours. Returns 0.")
    public int fadeOn() {
        return fade(FULL_PERCENT, FULL_PERCENT, FULL_PERCENT, DEFAULT_SPEED);
    }

    @Builtin(name = "fade_off", doc = "Turns the screen black at once. Returns 0.")
    public int fadeOff() {
        Arrays.fill(targets, BLACK);
        speed = DEFAULT_SPEED;
        if (isFading()) {
            Arrays.fill(levels, BLACK);
            computeActive();
        }
        memory.set(Global.FADING, 0);
        return 0;
    }

    /** Whether the fade's target is black, in which case a palette change needs no fade of its own. */
    boolean isFadingToBlack() {
        return Math.min(targets[0], Math.min(targets[1], targets[2])) >= Palette.MAX_CHANNEL;
    }

    /** Cancels any fade, and makes the base palette the active one. */
    void showUnfaded() {
        Arrays.fill(levels, 0);
        Arrays.fill(targets, 0);
        computeActive();
    }

    void step() {
        for (int channel = 0; channel < CHANNELS; channel++) {
            levels[channel] += Math.max(-speed, Math.min(targets[channel] - levels[channel], speed));
        }
    }

    private void computeActive() {
        byte[] channels = base.channels();
        for (int i = 0; i < Palette.BYTES; i++) {
            active[i] = (byte) Math.max(0, Math.min(channels[i] - levels[i % CHANNELS], Palette.MAX_CHANNEL));
        }
        hooks.activePaletteComputed();
    }

    private boolean isFading() {
        return !Arrays.equals(levels, targets);
    }

    private static int levelFor(int percent) {
        return BLACK - Math.max(0, Math.min(percent, 2 * FULL_PERCENT)) * BLACK / FULL_PERCENT;
    }

    @Override
    public void save(StateWriter out) {
        out.putBytes(active);
        for (int channel = 0; channel < CHANNELS; channel++) {
            out.putInt(levels[channel]);
            out.putInt(targets[channel]);
        }
        out.putInt(speed);
        out.putBoolean(dirty);
    }

    @Override
    public void load(StateReader in) {
        in.getBytes(active);
        for (int channel = 0; channel < CHANNELS; channel++) {
            levels[channel] = in.getInt(-BLACK, BLACK);
            targets[channel] = in.getInt(-BLACK, BLACK);
        }
        speed = in.getInt(0, MAX_SPEED);
        dirty = in.getBoolean();
    }
}

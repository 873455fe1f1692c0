package trece.vm.devices.time;

import trece.vm.core.builtin.Builtin;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Memory;
import trece.vm.core.memory.ProgramFormat;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** The console's clock, in hundredths of a second. It advances by a fixed step in each frame. */
public final class Clock implements Stateful {
    private static final int TIMERS = 10;
    private static final int INITIAL_FPS = 24;
    private static final int MIN_FPS = 4;
    private static final int MAX_FPS = 100;

    // A program that DIV 1 compiled starts at the rate of the PC's timer, 18.2 frames a second.
    private static final int DIV1_INITIAL_FPS = 18;
    private static final double DIV1_INITIAL_STEP = 5.5;

    /** The value of {@link #framesPerSecond} in such a program until it calls {@code set_fps}. */
    private static final int DIV1_UNSET = 0;

    private final Memory memory;
    private int framesPerSecond;
    private int hundredths;

    /** The clock's value when the timers were last updated. They lag it by a frame, as DIV's do. */
    private int previous;

    /** The time of the next frame, including the fraction that the clock truncates. */
    private double nextFrameTime;

    /** A running average of the frame rate, which a program sees as {@code fps}. */
    private float rate;

    public Clock(Memory memory) {
        this.memory = memory;
        framesPerSecond = memory.map().format() == ProgramFormat.DIV1 ? DIV1_UNSET : INITIAL_FPS;
        nextFrameTime = step();
        rate = framesPerSecond();
    }

    /** Starts a frame. */
    public void advance() {
        int elapsed = hundredths - previous;
        for (int timer = 0; timer < TIMERS; timer++) {
            memory.cells()[memory.address(Global.TIMER) + timer] += elapsed;
        }
        if (elapsed > 0) {
            rate = (rate * 9 + 100f / elapsed) / 10;
            memory.set(Global.FPS, (int) rate);
        }
        previous = hundredths;
        hundredths = upcoming();
        nextFrameTime += step();
    }

    public int hundredths() {
        return hundredths;
    }

    /** What the clock will read in the next frame, whatever happens in this one. */
    public int upcoming() {
        return Math.max(hundredths, (int) nextFrameTime);
    }

    /** The frame rate that {@code set_fps} last set. */
    public int framesPerSecond() {
        return framesPerSecond == DIV1_UNSET ? DIV1_INITIAL_FPS : framesPerSecond;
    }

    @Builtin(
            name = "set_fps",
            doc = "Sets the frame rate, clamped to 4..100, and returns it. No frame is ever skipped.",
            preservesMemory = true)
    public int setFps(int fps, int skips) {
        framesPerSecond = Math.max(MIN_FPS, Math.min(fps, MAX_FPS));
        return framesPerSecond;
    }

    private double step() {
        return framesPerSecond == DIV1_UNSET ? DIV1_INITIAL_STEP : 100.0 / framesPerSecond;
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(framesPerSecond);
        out.putInt(hundredths);
        out.putInt(previous);
        out.putDouble(nextFrameTime);
        out.putDouble(rate);
    }

    @Override
    public void load(StateReader in) {
        framesPerSecond = in.getInt(memory.map().format() == ProgramFormat.DIV1 ? DIV1_UNSET : MIN_FPS, MAX_FPS);
        hundredths = in.getInt(0, Integer.MAX_VALUE);
        previous = in.getInt(0, hundredths);
        nextFrameTime = in.getDouble();
        rate = (float) in.getDouble();
    }
}

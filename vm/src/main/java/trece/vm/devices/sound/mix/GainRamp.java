package trece.vm.devices.sound.mix;

import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/** A voice's left and right gains, which move in a straight line to their targets. */
final class GainRamp {
    /** Far above any gain that a program can set. It bounds those of a damaged state. */
    private static final float MAX_GAIN = 16;

    private static final int MAX_FRAMES = 1 << 16;

    private float targetLeft;
    private float targetRight;
    private float slopeLeft;
    private float slopeRight;
    private int framesLeft;

    /** The left gain once {@code frames} more have been played. */
    float leftAfter(int frames) {
        return targetLeft - slopeLeft * Math.max(0, framesLeft - frames);
    }

    float rightAfter(int frames) {
        return targetRight - slopeRight * Math.max(0, framesLeft - frames);
    }

    int framesLeft() {
        return framesLeft;
    }

    boolean hasTarget(float left, float right) {
        return left == targetLeft && right == targetRight;
    }

    boolean isSilent() {
        return framesLeft == 0 && hasTarget(0, 0);
    }

    /** Moves from the current gains to these over {@code frames}. */
    void moveTo(float left, float right, int frames) {
        slopeLeft = (left - leftAfter(0)) / frames;
        slopeRight = (right - rightAfter(0)) / frames;
        targetLeft = left;
        targetRight = right;
        framesLeft = frames;
    }

    /** Drops to 0, and rises to the targets over {@code frames}. */
    void restart(int frames) {
        slopeLeft = targetLeft / frames;
        slopeRight = targetRight / frames;
        framesLeft = frames;
    }

    void advance(int frames) {
        framesLeft = Math.max(0, framesLeft - frames);
    }

    void save(StateWriter out) {
        out.putFloat(targetLeft);
        out.putFloat(targetRight);
        out.putFloat(slopeLeft);
        out.putFloat(slopeRight);
        out.putInt(framesLeft);
    }

    void load(StateReader in) {
        targetLeft = in.getFloat(0, MAX_GAIN);
        targetRight = in.getFloat(0, MAX_GAIN);
        slopeLeft = in.getFloat(-MAX_GAIN, MAX_GAIN);
        slopeRight = in.getFloat(-MAX_GAIN, MAX_GAIN);
        framesLeft = in.getInt(0, MAX_FRAMES);
    }
}

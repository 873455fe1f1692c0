package trece.vm.devices.sound.tracker;

import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.sound.song.Envelope;
import trece.vm.devices.sound.song.Instrument;
import trece.vm.devices.sound.song.Song;
import trece.vm.devices.sound.song.Waveform;

/** A note's progress through its instrument's volume and pan envelopes, fade-out and auto-vibrato. */
final class EnvelopeState {
    private static final int UNFADED = 32768;

    private boolean keyHeld = true;
    private int volumeTick;
    private int panTick;
    private int fade = UNFADED;

    /** Ticks since the note began. */
    private int age;

    void restart() {
        keyHeld = true;
        volumeTick = 0;
        panTick = 0;
        fade = UNFADED;
        age = 0;
    }

    void release() {
        keyHeld = false;
    }

    void moveTo(int tick) {
        volumeTick = tick;
        panTick = tick;
    }

    /** Advances by one tick. */
    void advance(Instrument instrument) {
        volumeTick = instrument.volume().after(volumeTick, keyHeld);
        panTick = instrument.pan().after(panTick, keyHeld);
        age = age < Integer.MAX_VALUE ? age + 1 : age;
    }

    /** Called after a tick's effects, so that a note starts to fade in the tick of its release. */
    void fadeIfReleased(Instrument instrument) {
        fade = keyHeld ? fade : Math.max(0, fade - instrument.fadeOut());
    }

    /** From 0 to 1. */
    float loudness(Instrument instrument) {
        float shape = instrument.volume().exists() ? instrument.volume().valueAt(volumeTick) / Envelope.TOP : 1;
        return shape * fade / UNFADED;
    }

    /** Applies the pan envelope, scaled by the distance from {@code pan} to the nearer side. */
    float pan(Instrument instrument, int pan) {
        if (!instrument.pan().exists()) {
            return pan;
        }
        float swing = 2 * instrument.pan().valueAt(panTick) / Envelope.TOP - 1;
        return pan + swing * (Song.CENTRE - Math.abs(pan - Song.CENTRE));
    }

    /** The auto-vibrato's offset to the period. A depth of 4 is one portamento unit. */
    int periodOffset(Instrument instrument) {
        Instrument.AutoVibrato vibrato = instrument.vibrato();
        int full = -vibrato.wave().at((age + 1) * vibrato.speed()) * vibrato.depth() * Pitch.STEP / (4 * Waveform.PEAK);
        return age < vibrato.sweep() ? full * (age + 1) / vibrato.sweep() : full;
    }

    void save(StateWriter out) {
        out.putBooleanAsInt(keyHeld);
        out.putInt(volumeTick);
        out.putInt(panTick);
        out.putInt(fade);
        out.putInt(age);
    }

    void load(StateReader in) {
        keyHeld = in.getBooleanAsInt();
        volumeTick = in.getInt(0, Envelope.MAX_TICK);
        panTick = in.getInt(0, Envelope.MAX_TICK);
        fade = in.getInt(0, UNFADED);
        age = in.getInt(0, Integer.MAX_VALUE);
    }
}

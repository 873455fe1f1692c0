package trece.vm.devices.sound.tracker;

import trece.vm.core.state.StateExchange;
import trece.vm.devices.sound.mix.Mixer;
import trece.vm.devices.sound.mix.Voice;
import trece.vm.devices.sound.song.Effect;
import trece.vm.devices.sound.song.Instrument;
import trece.vm.devices.sound.song.Patch;
import trece.vm.devices.sound.song.PatternCell;
import trece.vm.devices.sound.song.Song;
import trece.vm.devices.sound.song.TrackerDialect.Format;

/** One channel of a song: it strikes notes, and turns their pitch, level and envelopes into a voice's settings. */
final class Track {
    private static final int OWN_TUNING = -1;

    final Pitch pitch;
    final VolumePan level;
    final EnvelopeState envelopes = new EnvelopeState();
    final Oscillator vibrato = new Oscillator();
    final Oscillator tremolo = new Oscillator();

    private final Song song;
    private final boolean xm;
    private final Voice voice = new Voice();

    /** The instrument that was last named, and the one whose note is sounding. */
    private int named;

    private int sounding;

    private int patchIndex = Instrument.NO_PATCH;
    private int fineTune = OWN_TUNING;

    Track(Song song, int pan) {
        this.song = song;
        xm = song.dialect().is(Format.XM);
        pitch = new Pitch(song.dialect());
        level = new VolumePan(pan);
    }

    void startTick() {
        pitch.startTick();
        level.startTick();
        envelopes.advance(instrument(sounding));
        if (voice.hasWrapped() && named != sounding && song.dialect().is(Format.MOD)) {
            swapSample();
        }
    }

    /** An Amiga goes on from the end of a loop to the loop of the sample last named, which chip tunes rely on. */
    private void swapSample() {
        sounding = named;
        patchIndex = instrument(named).patchFor(0);
        startSample(patch(patchIndex).sample().loopStart());
    }

    void endTick() {
        envelopes.fadeIfReleased(instrument(sounding));
    }

    /** Obeys a cell's note and instrument. A note that is struck starts {@code offset} points into its sample. */
    void trigger(PatternCell cell, int offset) {
        named = cell.instrument() != 0 ? cell.instrument() : named;
        if (cell.hasNote()) {
            playNote(cell, offset);
        }
        if (cell.note() == PatternCell.KEY_OFF) {
            release();
        }
        if (cell.instrument() != 0) {
            takeDefaults(cell.note() != PatternCell.KEY_OFF);
        }
        if (cell.note() == PatternCell.CUT) {
            cut();
            level.setVolume(0);
        }
    }

    private void playNote(PatternCell cell, int offset) {
        boolean nothingToGlideFrom = song.dialect().is(Format.S3M) && !voice.isPlaying();
        if (!cell.glides() || nothingToGlideFrom) {
            sounding = named;
            patchIndex = instrument(named).patchFor(cell.note());
            fineTune = cell.effect().is(Effect.FINE_TUNE) ? cell.effect().argument() : OWN_TUNING;
            pitch.strike(cell.note(), tuning());
            vibrato.noteStruck();
            tremolo.noteStruck();
            startSample(offset);
        }
        if (cell.glides() || song.dialect().is(Format.S3M)) {
            pitch.aimAt(cell.note(), tuning());
        }
    }

    private void startSample(int offset) {
        voice.start(patch(patchIndex).sample(), offset);
        if (xm && offset >= patch(patchIndex).sample().length()) {
            voice.stop();
        }
    }

    /** An XM takes them from the sample that is sounding; the others from the one that is named. */
    private void takeDefaults(boolean restarts) {
        Patch patch = patch(xm ? patchIndex : instrument(named).patchFor(0));
        level.setVolume(patch.volume());
        if (patch.pan() != Patch.NO_PAN) {
            level.setPan(patch.pan());
        }
        if (restarts) {
            envelopes.restart();
        }
    }

    void retrigger() {
        startSample(0);
    }

    /** Without a volume envelope, a note stops as soon as its key is up. */
    void release() {
        envelopes.release();
        if (!instrument(sounding).volume().exists()) {
            level.setVolume(0);
        }
    }

    void cut() {
        voice.stop();
    }

    /** Semitones that are added to every note. */
    double tuning() {
        Patch patch = patch(patchIndex);
        return patch.transposition() + (fineTune == OWN_TUNING ? patch.fineTuning() : (fineTune - 8) / 8.0);
    }

    void play(Mixer mixer, int from, int to, float gain) {
        if (voice.isPlaying()) {
            tuneVoice(gain);
        }
        voice.play(mixer, from, to);
    }

    /** An XM keeps a note's power as it is panned; the others keep the sum of the two sides. */
    private void tuneVoice(float gain) {
        Instrument instrument = instrument(sounding);
        voice.setRate(pitch.rate(envelopes.periodOffset(instrument)));
        float loudness = pitch.isAudible() ? gain * level.loudness() * envelopes.loudness(instrument) : 0;
        float right = envelopes.pan(instrument, level.pan()) / (2 * Song.CENTRE);
        if (xm) {
            voice.setGains(loudness * (float) Math.sqrt(1 - right), loudness * (float) Math.sqrt(right));
        } else {
            voice.setGains(loudness * (1 - right), loudness * right);
        }
    }

    private Instrument instrument(int number) {
        boolean exists = number >= 1 && number <= song.instruments().size();
        return exists ? song.instruments().get(number - 1) : Instrument.SILENT;
    }

    private Patch patch(int index) {
        return index == Instrument.NO_PATCH ? Patch.SILENT : song.patches().get(index);
    }

    void exchange(StateExchange state) {
        named = state.of(named, 0, 0xFF);
        sounding = state.of(sounding, 0, 0xFF);
        patchIndex = state.of(patchIndex, Instrument.NO_PATCH, song.patches().size() - 1);
        fineTune = state.of(fineTune, OWN_TUNING, 0xF);
        pitch.exchange(state);
        level.exchange(state);
        envelopes.exchange(state);
        vibrato.exchange(state);
        tremolo.exchange(state);
        voice.exchange(state, patch(patchIndex).sample());
    }

    void resume(float gain) {
        tuneVoice(gain);
        voice.settle();
    }
}

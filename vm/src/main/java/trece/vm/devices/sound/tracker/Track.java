package trece.vm.devices.sound.tracker;

import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.sound.mix.Mixer;
import trece.vm.devices.sound.mix.Voice;
import trece.vm.devices.sound.song.Effect;
import trece.vm.devices.sound.song.Instrument;
import trece.vm.devices.sound.song.Patch;
import trece.vm.devices.sound.song.PatternCell;
import trece.vm.devices.sound.song.Song;
import trece.vm.devices.sound.song.TrackerDialect.Format;

/** One channel of a song: it triggers notes, and turns their pitch, volume and envelopes into a voice's settings. */
final class Track {
    private static final int OWN_TUNING = -1;

    final Pitch pitch;
    final VolumePan volumePan;
    final EnvelopeState envelopes = new EnvelopeState();
    final Oscillator vibrato = new Oscillator();
    final Oscillator tremolo = new Oscillator();

    private final Song song;
    private final boolean xm;
    private final Voice voice = new Voice();

    /** The last instrument number that a cell gave, and the instrument of the note that is playing. */
    private int selectedInstrument;

    private int playingInstrument;

    private int patchIndex = Instrument.NO_PATCH;
    private int fineTune = OWN_TUNING;

    Track(Song song, int pan) {
        this.song = song;
        xm = song.dialect().is(Format.XM);
        pitch = new Pitch(song.dialect());
        volumePan = new VolumePan(pan);
    }

    void startTick() {
        pitch.startTick();
        volumePan.startTick();
        envelopes.advance(instrument(playingInstrument));
        if (voice.hasWrapped()
                && selectedInstrument != playingInstrument
                && song.dialect().is(Format.MOD)) {
            swapSample();
        }
    }

    /** At the end of a loop, an Amiga switches to the loop of the last selected sample. Chip tunes rely on this. */
    private void swapSample() {
        playingInstrument = selectedInstrument;
        patchIndex = instrument(selectedInstrument).patchFor(0);
        startSample(patch(patchIndex).sample().loopStart());
    }

    void endTick() {
        envelopes.fadeIfReleased(instrument(playingInstrument));
    }

    /** Applies a cell's note and instrument. A triggered note starts at sample {@code offset}. */
    void trigger(PatternCell cell, int offset) {
        selectedInstrument = cell.instrument() != 0 ? cell.instrument() : selectedInstrument;
        if (cell.hasNote()) {
            playNote(cell, offset);
        }
        if (cell.note() == PatternCell.KEY_OFF) {
            release();
        }
        if (cell.instrument() != 0) {
            applySampleDefaults(cell.note() != PatternCell.KEY_OFF);
        }
        if (cell.note() == PatternCell.CUT) {
            cut();
            volumePan.setVolume(0);
        }
    }

    private void playNote(PatternCell cell, int offset) {
        boolean noNotePlaying = song.dialect().is(Format.S3M) && !voice.isPlaying();
        if (!cell.hasTonePortamento() || noNotePlaying) {
            playingInstrument = selectedInstrument;
            patchIndex = instrument(selectedInstrument).patchFor(cell.note());
            fineTune = cell.effect().is(Effect.FINE_TUNE) ? cell.effect().argument() : OWN_TUNING;
            pitch.setNote(cell.note(), tuning());
            vibrato.noteTriggered();
            tremolo.noteTriggered();
            startSample(offset);
        }
        if (cell.hasTonePortamento() || song.dialect().is(Format.S3M)) {
            pitch.setTarget(cell.note(), tuning());
        }
    }

    private void startSample(int offset) {
        voice.start(patch(patchIndex).sample(), offset);
        if (xm && offset >= patch(patchIndex).sample().length()) {
            voice.stop();
        }
    }

    /**
     * Applies a sample's default volume and pan: the playing sample's in an XM, the selected one's in the other
     * formats.
     */
    private void applySampleDefaults(boolean restarts) {
        Patch patch = patch(xm ? patchIndex : instrument(selectedInstrument).patchFor(0));
        volumePan.setVolume(patch.volume());
        if (patch.pan() != Patch.NO_PAN) {
            volumePan.setPan(patch.pan());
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
        if (!instrument(playingInstrument).volume().exists()) {
            volumePan.setVolume(0);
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
            updateVoice(gain);
        }
        voice.play(mixer, from, to);
    }

    /** An XM uses constant-power panning, and the other formats linear panning. */
    private void updateVoice(float gain) {
        Instrument instrument = instrument(playingInstrument);
        voice.setRate(pitch.rate(envelopes.periodOffset(instrument)));
        float loudness = pitch.isAudible() ? gain * volumePan.loudness() * envelopes.loudness(instrument) : 0;
        float right = envelopes.pan(instrument, volumePan.pan()) / (2 * Song.CENTRE);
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

    void save(StateWriter out) {
        out.putInt(selectedInstrument);
        out.putInt(playingInstrument);
        out.putInt(patchIndex);
        out.putInt(fineTune);
        pitch.save(out);
        volumePan.save(out);
        envelopes.save(out);
        vibrato.save(out);
        tremolo.save(out);
        voice.save(out);
    }

    void load(StateReader in) {
        selectedInstrument = in.getInt(0, 0xFF);
        playingInstrument = in.getInt(0, 0xFF);
        patchIndex = in.getInt(Instrument.NO_PATCH, song.patches().size() - 1);
        fineTune = in.getInt(OWN_TUNING, 0xF);
        pitch.load(in);
        volumePan.load(in);
        envelopes.load(in);
        vibrato.load(in);
        tremolo.load(in);
        voice.load(in, patch(patchIndex).sample());
    }

    void resume(float gain) {
        updateVoice(gain);
        voice.skipRamp();
    }
}

package trece.vm.devices.sound.tracker;

import static trece.vm.devices.sound.song.EffectCommand.x;
import static trece.vm.devices.sound.song.EffectCommand.y;

import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.sound.song.Effect;
import trece.vm.devices.sound.song.EffectCommand;
import trece.vm.devices.sound.song.PatternCell;
import trece.vm.devices.sound.song.Song;
import trece.vm.devices.sound.song.TrackerDialect;
import trece.vm.devices.sound.song.TrackerDialect.Format;
import trece.vm.devices.sound.song.TrackerDialect.Option;

/**
 * Applies one channel's pattern cells to it, tick by tick. Fine slides act on a row's first tick, others on the rest.
 */
final class EffectProcessor {
    private static final int SAMPLES_PER_OFFSET = 256;
    private static final int FINE = 0xF;
    private static final int EXTRA_FINE = 0xE;

    private final TrackerDialect dialect;
    private final Track track;
    private final Sequencer sequencer;
    private final int[] memories = new int[Effect.MEMORIES];
    private final Retrigger retrigger = new Retrigger();
    private final Tremor tremor = new Tremor();

    EffectProcessor(TrackerDialect dialect, Track track, Sequencer sequencer) {
        this.dialect = dialect;
        this.track = track;
        this.sequencer = sequencer;
    }

    void tick(PatternCell cell) {
        track.startTick();
        EffectCommand command = cell.effect();
        int argument = resolveArgument(command);
        if (sequencer.tick() == (command.is(Effect.NOTE_DELAY) ? argument : 0)) {
            track.trigger(cell, command.is(Effect.SAMPLE_OFFSET) ? argument * SAMPLES_PER_OFFSET : 0);
            set(cell.volume().effect(), cell.volume().argument());
            restartRetrigger(cell);
        }
        applyTick(cell.volume().effect(), cell.volume().argument(), cell);
        if (isFirstTick()) {
            set(command.effect(), argument);
        }
        applyTick(command.effect(), argument, cell);
        track.endTick();
    }

    /** FastTracker restarts the retrigger count at each instrument, one tick ahead; Scream Tracker at each note. */
    private void restartRetrigger(PatternCell cell) {
        if (dialect.is(Format.XM) && cell.instrument() != 0) {
            retrigger.restart(cell.volume().is(Effect.NONE) ? 1 : 0);
        } else if (dialect.is(Format.S3M) && cell.hasNote()) {
            retrigger.restart(0);
        }
    }

    /** Returns the command's argument, or the remembered one if it is 0, and remembers it. */
    private int resolveArgument(EffectCommand command) {
        int memory = command.effect().memory();
        if (memory == Effect.NO_MEMORY) {
            return command.argument();
        }
        if (dialect.has(Option.SHARED_MEMORY) && !command.is(Effect.SAMPLE_OFFSET)) {
            memory = Effect.VOLUME_SLIDE.memory();
        }
        memories[memory] = command.argument() != 0 ? command.argument() : memories[memory];
        return memories[memory];
    }

    /** The tick within the row. A pattern delay repeats the row's effects from tick 0, except in an XM. */
    private int tickOfRow() {
        return dialect.is(Format.XM) ? sequencer.tick() : sequencer.tick() % sequencer.speed();
    }

    private boolean isFirstTick() {
        return tickOfRow() == 0;
    }

    private void applyTick(Effect effect, int argument, PatternCell cell) {
        if (!isFirstTick()) {
            slide(effect, argument);
        }
        applyEveryTick(effect, argument, cell);
    }

    /** The effects that act only on a row's first tick. */
    private void set(Effect effect, int argument) {
        switch (effect) {
            case VOLUME -> track.volumePan.setVolume(argument);
            case FINE_VOLUME_UP -> track.volumePan.slideVolume(argument);
            case FINE_VOLUME_DOWN -> track.volumePan.slideVolume(-argument);
            case PAN -> track.volumePan.setPan(argument);
            case FINE_PORTAMENTO_UP -> track.pitch.slide(-argument * Pitch.STEP);
            case FINE_PORTAMENTO_DOWN -> track.pitch.slide(argument * Pitch.STEP);
            case EXTRA_FINE_PORTAMENTO_UP -> track.pitch.slide(-argument * Pitch.QUARTER_STEP);
            case EXTRA_FINE_PORTAMENTO_DOWN -> track.pitch.slide(argument * Pitch.QUARTER_STEP);
            case TONE_PORTAMENTO -> track.pitch.setPortamentoSpeed(argument);
            case GLISSANDO -> track.pitch.setGlissando(argument != 0);
            case VIBRATO, FINE_VIBRATO -> track.vibrato.set(argument);
            case VIBRATO_SPEED -> track.vibrato.set(argument << 4);
            case VIBRATO_WAVE -> track.vibrato.setShape(argument);
            case TREMOLO -> track.tremolo.set(argument);
            case TREMOLO_WAVE -> track.tremolo.setShape(argument);
            case ENVELOPE_POSITION -> track.envelopes.moveTo(argument);
            default -> {}
        }
    }

    /** The effects that act on every tick but the first. */
    private void slide(Effect effect, int argument) {
        switch (effect) {
            case PORTAMENTO_UP -> track.pitch.slide(-argument * Pitch.STEP);
            case PORTAMENTO_DOWN -> track.pitch.slide(argument * Pitch.STEP);
            case PAN_SLIDE -> track.volumePan.setPan(track.volumePan.pan() + upOrDown(argument));
            case GLOBAL_VOLUME_SLIDE -> sequencer.setGlobalVolume(sequencer.globalVolume() + upOrDown(argument));
            default -> {}
        }
    }

    /** The effects that are evaluated on every tick. */
    private void applyEveryTick(Effect effect, int argument, PatternCell cell) {
        switch (effect) {
            case ARPEGGIO -> arpeggio(argument);
            case S3M_PORTAMENTO_UP -> track.pitch.slide(-s3mPortamento(argument));
            case S3M_PORTAMENTO_DOWN -> track.pitch.slide(s3mPortamento(argument));
            case TONE_PORTAMENTO -> track.pitch.tonePortamento(!isFirstTick(), track.tuning());
            case VIBRATO -> applyVibrato(1);
            case FINE_VIBRATO -> applyVibrato(4);
            case VOLUME_SLIDE -> track.volumePan.slideVolume(volumeSlide(argument));
            case TONE_PORTAMENTO_AND_VOLUME_SLIDE -> withVolumeSlide(Effect.TONE_PORTAMENTO, argument, cell);
            case VIBRATO_AND_VOLUME_SLIDE -> withVolumeSlide(Effect.VIBRATO, argument, cell);
            case TREMOLO -> applyTremolo();
            case TREMOR -> applyTremor(argument);
            case RETRIGGER -> retriggerInRow(argument, cell);
            case RETRIGGER_AND_VOLUME -> retrigger.tick(track, argument);
            case NOTE_CUT -> cutAt(argument);
            case KEY_OFF -> releaseAt(argument);
            default -> {}
        }
    }

    private void withVolumeSlide(Effect effect, int argument, PatternCell cell) {
        applyEveryTick(effect, 0, cell);
        track.volumePan.slideVolume(isFirstTick() ? 0 : volumeSlide(argument));
    }

    private static int upOrDown(int argument) {
        return x(argument) != 0 ? x(argument) : -y(argument);
    }

    private int volumeSlide(int argument) {
        if (!dialect.is(Format.S3M)) {
            return isFirstTick() ? 0 : upOrDown(argument);
        }
        int up = x(argument);
        int down = y(argument);
        if (up != 0 && down != 0 && (up == FINE || down == FINE)) {
            return !isFirstTick() ? 0 : down == FINE ? up : -down;
        }
        boolean everyTick = dialect.has(Option.FAST_VOLUME_SLIDES) || up == FINE || down == FINE;
        return isFirstTick() && !everyTick ? 0 : down != 0 ? -down : up;
    }

    private int s3mPortamento(int argument) {
        return switch (x(argument)) {
            case FINE -> isFirstTick() ? y(argument) * Pitch.STEP : 0;
            case EXTRA_FINE -> isFirstTick() ? y(argument) * Pitch.QUARTER_STEP : 0;
            default -> isFirstTick() ? 0 : argument * Pitch.STEP;
        };
    }

    /** FastTracker counts a row's ticks downwards, which reverses its arpeggios. */
    private void arpeggio(int argument) {
        int tick = sequencer.tick() % sequencer.speed();
        int step = (dialect.is(Format.XM) && tick > 0 ? sequencer.speed() - tick : tick) % 3;
        track.pitch.raiseBy(step == 0 ? 0 : step == 1 ? x(argument) : y(argument));
    }

    /** One unit of depth is two portamento units. ProTracker applies no vibrato on a row's first tick. */
    private void applyVibrato(int fineness) {
        if (!isFirstTick() || !dialect.is(Format.MOD)) {
            track.pitch.offsetBy(track.vibrato.value() * Pitch.STEP / (128 * fineness));
        }
        if (!isFirstTick()) {
            track.vibrato.advance();
        }
    }

    /** One unit of depth is four volume units, or two in an S3M. */
    private void applyTremolo() {
        if (!isFirstTick() || !dialect.is(Format.MOD)) {
            track.volumePan.offsetVolumeBy(track.tremolo.value() / (dialect.is(Format.S3M) ? 128 : 64));
        }
        if (!isFirstTick()) {
            track.tremolo.advance();
        }
    }

    private void applyTremor(int argument) {
        if (!isFirstTick() || !dialect.is(Format.XM)) {
            tremor.advance(argument);
        }
        track.volumePan.offsetVolumeBy(tremor.isResting() ? -Song.FULL_VOLUME : 0);
    }

    private void retriggerInRow(int interval, PatternCell cell) {
        boolean skipped = isFirstTick() && (cell.hasNote() || dialect.is(Format.XM));
        if (interval > 0 && tickOfRow() % interval == 0 && !skipped) {
            track.retrigger();
            track.envelopes.restart();
        }
    }

    /** Scream Tracker stops the sample and keeps the volume; the others set the volume to 0 and keep playing. */
    private void cutAt(int tick) {
        if (tickOfRow() == tick && dialect.is(Format.S3M)) {
            track.cut();
        } else if (tickOfRow() == tick) {
            track.volumePan.setVolume(0);
        }
    }

    private void releaseAt(int tick) {
        if (tickOfRow() == tick) {
            track.release();
        }
    }

    void save(StateWriter out) {
        out.putEachInt(memories);
        retrigger.save(out);
        tremor.save(out);
    }

    void load(StateReader in) {
        in.getEachInt(memories, 0, 0xFF);
        retrigger.load(in);
        tremor.load(in);
    }
}

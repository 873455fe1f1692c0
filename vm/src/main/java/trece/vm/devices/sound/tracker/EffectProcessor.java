package trece.vm.devices.sound.tracker;

import static trece.vm.devices.sound.song.EffectCommand.x;
import static trece.vm.devices.sound.song.EffectCommand.y;

import trece.vm.core.state.StateExchange;
import trece.vm.devices.sound.song.Effect;
import trece.vm.devices.sound.song.EffectCommand;
import trece.vm.devices.sound.song.PatternCell;
import trece.vm.devices.sound.song.Song;
import trece.vm.devices.sound.song.TrackerDialect;
import trece.vm.devices.sound.song.TrackerDialect.Format;
import trece.vm.devices.sound.song.TrackerDialect.Option;

/** Applies a channel's cells to its track, tick by tick. Fine slides move on a row's first tick, others on the rest. */
final class EffectProcessor {
    private static final int POINTS_PER_OFFSET = 256;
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
        int argument = recall(command);
        if (sequencer.tick() == (command.is(Effect.NOTE_DELAY) ? argument : 0)) {
            track.trigger(cell, command.is(Effect.SAMPLE_OFFSET) ? argument * POINTS_PER_OFFSET : 0);
            set(cell.volume().effect(), cell.volume().argument());
            restartRetrigger(cell);
        }
        move(cell.volume().effect(), cell.volume().argument(), cell);
        if (isFirstTick()) {
            set(command.effect(), argument);
        }
        move(command.effect(), argument, cell);
        track.endTick();
    }

    /** FastTracker counts from each instrument, a tick ahead; Scream Tracker from each note. */
    private void restartRetrigger(PatternCell cell) {
        if (dialect.is(Format.XM) && cell.instrument() != 0) {
            retrigger.restart(cell.volume().is(Effect.NONE) ? 1 : 0);
        } else if (dialect.is(Format.S3M) && cell.hasNote()) {
            retrigger.restart(0);
        }
    }

    /** The argument that a command stands for, which is then remembered. */
    private int recall(EffectCommand command) {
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

    /** A row that is held starts its effects again each time round, except in an XM. */
    private int tickOfRow() {
        return dialect.is(Format.XM) ? sequencer.tick() : sequencer.tick() % sequencer.speed();
    }

    private boolean isFirstTick() {
        return tickOfRow() == 0;
    }

    private void move(Effect effect, int argument, PatternCell cell) {
        if (!isFirstTick()) {
            slide(effect, argument);
        }
        sustain(effect, argument, cell);
    }

    /** What happens on the first tick alone. */
    private void set(Effect effect, int argument) {
        switch (effect) {
            case VOLUME -> track.level.setVolume(argument);
            case FINE_VOLUME_UP -> track.level.slideVolume(argument);
            case FINE_VOLUME_DOWN -> track.level.slideVolume(-argument);
            case PAN -> track.level.setPan(argument);
            case FINE_SLIDE_UP -> track.pitch.slide(-argument * Pitch.STEP);
            case FINE_SLIDE_DOWN -> track.pitch.slide(argument * Pitch.STEP);
            case EXTRA_FINE_SLIDE_UP -> track.pitch.slide(-argument * Pitch.QUARTER_STEP);
            case EXTRA_FINE_SLIDE_DOWN -> track.pitch.slide(argument * Pitch.QUARTER_STEP);
            case GLIDE -> track.pitch.setGlideSpeed(argument);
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

    /** What happens on every tick but the first. */
    private void slide(Effect effect, int argument) {
        switch (effect) {
            case SLIDE_UP -> track.pitch.slide(-argument * Pitch.STEP);
            case SLIDE_DOWN -> track.pitch.slide(argument * Pitch.STEP);
            case PAN_SLIDE -> track.level.setPan(track.level.pan() + upOrDown(argument));
            case GLOBAL_VOLUME_SLIDE -> sequencer.setGlobalVolume(sequencer.globalVolume() + upOrDown(argument));
            default -> {}
        }
    }

    /** What is asked on every tick. */
    private void sustain(Effect effect, int argument, PatternCell cell) {
        switch (effect) {
            case ARPEGGIO -> arpeggio(argument);
            case ANY_SLIDE_UP -> track.pitch.slide(-anySlide(argument));
            case ANY_SLIDE_DOWN -> track.pitch.slide(anySlide(argument));
            case GLIDE -> track.pitch.glide(!isFirstTick(), track.tuning());
            case VIBRATO -> vibrate(1);
            case FINE_VIBRATO -> vibrate(4);
            case VOLUME_SLIDE -> track.level.slideVolume(volumeSlide(argument));
            case GLIDE_AND_VOLUME_SLIDE -> withVolumeSlide(Effect.GLIDE, argument, cell);
            case VIBRATO_AND_VOLUME_SLIDE -> withVolumeSlide(Effect.VIBRATO, argument, cell);
            case TREMOLO -> tremble();
            case TREMOR -> stutter(argument);
            case RETRIGGER -> retriggerInRow(argument, cell);
            case RETRIGGER_AND_VOLUME -> retrigger.tick(track, argument);
            case NOTE_CUT -> cutAt(argument);
            case KEY_OFF -> releaseAt(argument);
            default -> {}
        }
    }

    private void withVolumeSlide(Effect effect, int argument, PatternCell cell) {
        sustain(effect, 0, cell);
        track.level.slideVolume(isFirstTick() ? 0 : volumeSlide(argument));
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

    private int anySlide(int argument) {
        return switch (x(argument)) {
            case FINE -> isFirstTick() ? y(argument) * Pitch.STEP : 0;
            case EXTRA_FINE -> isFirstTick() ? y(argument) * Pitch.QUARTER_STEP : 0;
            default -> isFirstTick() ? 0 : argument * Pitch.STEP;
        };
    }

    /** FastTracker counts a row's ticks downwards, which turns its arpeggios round. */
    private void arpeggio(int argument) {
        int tick = sequencer.tick() % sequencer.speed();
        int step = (dialect.is(Format.XM) && tick > 0 ? sequencer.speed() - tick : tick) % 3;
        track.pitch.raiseBy(step == 0 ? 0 : step == 1 ? x(argument) : y(argument));
    }

    /** Each step of depth is two steps of a slide. ProTracker leaves the first tick of each row plain. */
    private void vibrate(int fineness) {
        if (!isFirstTick() || !dialect.is(Format.MOD)) {
            track.pitch.offsetBy(track.vibrato.value() * Pitch.STEP / (128 * fineness));
        }
        if (!isFirstTick()) {
            track.vibrato.advance();
        }
    }

    /** Each step of depth is four of volume, or two in an S3M. */
    private void tremble() {
        if (!isFirstTick() || !dialect.is(Format.MOD)) {
            track.level.offsetVolumeBy(track.tremolo.value() / (dialect.is(Format.S3M) ? 128 : 64));
        }
        if (!isFirstTick()) {
            track.tremolo.advance();
        }
    }

    private void stutter(int argument) {
        if (!isFirstTick() || !dialect.is(Format.XM)) {
            tremor.advance(argument);
        }
        track.level.offsetVolumeBy(tremor.isResting() ? -Song.FULL_VOLUME : 0);
    }

    private void retriggerInRow(int interval, PatternCell cell) {
        boolean spared = isFirstTick() && (cell.hasNote() || dialect.is(Format.XM));
        if (interval > 0 && tickOfRow() % interval == 0 && !spared) {
            track.retrigger();
            track.envelopes.restart();
        }
    }

    /** Scream Tracker stops the sample and keeps the volume; the others do the opposite. */
    private void cutAt(int tick) {
        if (tickOfRow() == tick && dialect.is(Format.S3M)) {
            track.cut();
        } else if (tickOfRow() == tick) {
            track.level.setVolume(0);
        }
    }

    private void releaseAt(int tick) {
        if (tickOfRow() == tick) {
            track.release();
        }
    }

    void exchange(StateExchange state) {
        state.each(memories, 0, 0xFF);
        retrigger.exchange(state);
        tremor.exchange(state);
    }
}

package trece.vm.devices.sound.file;

import trece.vm.devices.sound.song.Effect;
import trece.vm.devices.sound.song.EffectCommand;
import trece.vm.devices.sound.song.Song;

/** Decodes the effects of a MOD, and those of an XM, which adds to them. */
final class ModEffects {
    private ModEffects() {}

    /** Decodes a MOD effect. Unlike in an XM, an argument of 0 mostly does nothing instead of reusing the last one. */
    static EffectCommand ofMod(int code, int argument) {
        EffectCommand command = common(code, argument);
        if (command.argument() != 0 || command.effect().memory() == Effect.NO_MEMORY) {
            return command;
        }
        return switch (command.effect()) {
            case TONE_PORTAMENTO_AND_VOLUME_SLIDE -> Effect.TONE_PORTAMENTO.of(0);
            case VIBRATO_AND_VOLUME_SLIDE -> Effect.VIBRATO.of(0);
            case SAMPLE_OFFSET, TREMOLO -> command;
            default -> EffectCommand.NONE;
        };
    }

    /** Decodes an XM effect. Trackers show the codes from 10 as the letters from A. */
    static EffectCommand ofXm(int code, int argument) {
        return switch (code - 10 + 'A') {
            case 'E' ->
                EffectCommand.x(argument) == 5 ? Effect.FINE_TUNE.of(EffectCommand.y(argument)) : extended(argument);
            case 'G' -> Effect.GLOBAL_VOLUME.of(argument);
            case 'H' -> Effect.GLOBAL_VOLUME_SLIDE.of(argument);
            case 'K' -> Effect.KEY_OFF.of(argument);
            case 'L' -> Effect.ENVELOPE_POSITION.of(argument);
            case 'P' -> Effect.PAN_SLIDE.of(argument);
            case 'R' -> Effect.RETRIGGER_AND_VOLUME.of(argument);
            case 'T' -> Effect.TREMOR.of(argument);
            case 'X' -> extraFine(argument);
            default -> common(code, argument);
        };
    }

    static EffectCommand ofXmVolumeColumn(int value) {
        int y = EffectCommand.y(value);
        return switch (EffectCommand.x(value)) {
            case 0x1, 0x2, 0x3, 0x4, 0x5 ->
                value - 0x10 <= Song.FULL_VOLUME ? Effect.VOLUME.of(value - 0x10) : EffectCommand.NONE;
            case 0x6 -> Effect.VOLUME_SLIDE.of(y);
            case 0x7 -> Effect.VOLUME_SLIDE.of(y << 4);
            case 0x8 -> Effect.FINE_VOLUME_DOWN.of(y);
            case 0x9 -> Effect.FINE_VOLUME_UP.of(y);
            case 0xA -> Effect.VIBRATO_SPEED.of(y);
            case 0xB -> Effect.VIBRATO.of(y);
            case 0xC -> Effect.PAN.of(y << 4);
            case 0xD -> Effect.PAN_SLIDE.of(y);
            case 0xE -> Effect.PAN_SLIDE.of(y << 4);
            case 0xF -> Effect.TONE_PORTAMENTO.of(y << 4);
            default -> EffectCommand.NONE;
        };
    }

    /** The row of a break is written in decimal digits. */
    static EffectCommand patternBreak(int argument) {
        return Effect.PATTERN_BREAK.of(EffectCommand.x(argument) * 10 + EffectCommand.y(argument));
    }

    static EffectCommand coarsePan(int sixteenths) {
        return Effect.PAN.of(sixteenths * Song.RIGHT / 15);
    }

    private static EffectCommand common(int code, int argument) {
        return switch (code) {
            case 0x0 -> argument == 0 ? EffectCommand.NONE : Effect.ARPEGGIO.of(argument);
            case 0x1 -> Effect.PORTAMENTO_UP.of(argument);
            case 0x2 -> Effect.PORTAMENTO_DOWN.of(argument);
            case 0x3 -> Effect.TONE_PORTAMENTO.of(argument);
            case 0x4 -> Effect.VIBRATO.of(argument);
            case 0x5 -> Effect.TONE_PORTAMENTO_AND_VOLUME_SLIDE.of(argument);
            case 0x6 -> Effect.VIBRATO_AND_VOLUME_SLIDE.of(argument);
            case 0x7 -> Effect.TREMOLO.of(argument);
            case 0x8 -> Effect.PAN.of(argument);
            case 0x9 -> Effect.SAMPLE_OFFSET.of(argument);
            case 0xA -> Effect.VOLUME_SLIDE.of(argument);
            case 0xB -> Effect.POSITION_JUMP.of(argument);
            case 0xC -> Effect.VOLUME.of(argument);
            case 0xD -> patternBreak(argument);
            case 0xE -> extended(argument);
            case 0xF -> (argument < Song.InitialSettings.MIN_TEMPO ? Effect.SPEED : Effect.TEMPO).of(argument);
            default -> EffectCommand.NONE;
        };
    }

    private static EffectCommand extended(int argument) {
        int y = EffectCommand.y(argument);
        return switch (EffectCommand.x(argument)) {
            case 0x1 -> Effect.FINE_PORTAMENTO_UP.of(y);
            case 0x2 -> Effect.FINE_PORTAMENTO_DOWN.of(y);
            case 0x3 -> Effect.GLISSANDO.of(y);
            case 0x4 -> Effect.VIBRATO_WAVE.of(y);
            case 0x5 -> Effect.FINE_TUNE.of(y ^ 8);
            case 0x6 -> Effect.PATTERN_LOOP.of(y);
            case 0x7 -> Effect.TREMOLO_WAVE.of(y);
            case 0x8 -> coarsePan(y);
            case 0x9 -> Effect.RETRIGGER.of(y);
            case 0xA -> Effect.FINE_VOLUME_UP.of(y);
            case 0xB -> Effect.FINE_VOLUME_DOWN.of(y);
            case 0xC -> Effect.NOTE_CUT.of(y);
            case 0xD -> Effect.NOTE_DELAY.of(y);
            case 0xE -> Effect.PATTERN_DELAY.of(y);
            default -> EffectCommand.NONE;
        };
    }

    private static EffectCommand extraFine(int argument) {
        return switch (EffectCommand.x(argument)) {
            case 1 -> Effect.EXTRA_FINE_PORTAMENTO_UP.of(EffectCommand.y(argument));
            case 2 -> Effect.EXTRA_FINE_PORTAMENTO_DOWN.of(EffectCommand.y(argument));
            default -> EffectCommand.NONE;
        };
    }
}

package trece.vm.devices.sound.file;

import trece.vm.devices.sound.song.Effect;
import trece.vm.devices.sound.song.EffectCommand;
import trece.vm.devices.sound.song.Song;

/** Decodes the effects of an S3M, which trackers show as letters from A. */
final class S3mEffects {
    /** The volume column sets the pan with the 65 values from this one. */
    private static final int FIRST_PAN = 128;

    private static final int PAN_RIGHT = 0x80;
    private static final int SURROUND = 0xA4;

    private S3mEffects() {}

    static EffectCommand of(int code, int argument) {
        return switch (code - 1 + 'A') {
            case 'A' -> Effect.SPEED.of(argument);
            case 'B' -> Effect.POSITION_JUMP.of(argument);
            case 'C' -> ModEffects.patternBreak(argument);
            case 'D' -> Effect.VOLUME_SLIDE.of(argument);
            case 'E' -> Effect.S3M_PORTAMENTO_DOWN.of(argument);
            case 'F' -> Effect.S3M_PORTAMENTO_UP.of(argument);
            case 'G' -> Effect.TONE_PORTAMENTO.of(argument);
            case 'H' -> Effect.VIBRATO.of(argument);
            case 'I' -> Effect.TREMOR.of(argument);
            case 'J' -> Effect.ARPEGGIO.of(argument);
            case 'K' -> Effect.VIBRATO_AND_VOLUME_SLIDE.of(argument);
            case 'L' -> Effect.TONE_PORTAMENTO_AND_VOLUME_SLIDE.of(argument);
            case 'O' -> Effect.SAMPLE_OFFSET.of(argument);
            case 'Q' -> Effect.RETRIGGER_AND_VOLUME.of(argument);
            case 'R' -> Effect.TREMOLO.of(argument);
            case 'S' -> special(argument);
            case 'T' -> Effect.TEMPO.of(argument);
            case 'U' -> Effect.FINE_VIBRATO.of(argument);
            case 'V' -> argument <= Song.FULL_VOLUME ? Effect.GLOBAL_VOLUME.of(argument) : EffectCommand.NONE;
            case 'X' -> pan(argument);
            default -> EffectCommand.NONE;
        };
    }

    static EffectCommand ofVolumeColumn(int value) {
        if (value >= FIRST_PAN && value <= FIRST_PAN + Song.FULL_VOLUME) {
            return pan(2 * (value - FIRST_PAN));
        }
        return value == 0xFF ? EffectCommand.NONE : Effect.VOLUME.of(value);
    }

    private static EffectCommand pan(int argument) {
        if (argument == SURROUND) {
            return Effect.PAN.of(Song.CENTRE);
        }
        return argument <= PAN_RIGHT ? Effect.PAN.of(Math.min(2 * argument, Song.RIGHT)) : EffectCommand.NONE;
    }

    private static EffectCommand special(int argument) {
        int y = EffectCommand.y(argument);
        return switch (EffectCommand.x(argument)) {
            case 0x1 -> Effect.GLISSANDO.of(y);
            case 0x2 -> Effect.FINE_TUNE.of(y);
            case 0x3 -> Effect.VIBRATO_WAVE.of(y);
            case 0x4 -> Effect.TREMOLO_WAVE.of(y);
            case 0x8 -> ModEffects.coarsePan(y);
            case 0xB -> Effect.PATTERN_LOOP.of(y);
            case 0xC -> y == 0 ? EffectCommand.NONE : Effect.NOTE_CUT.of(y);
            case 0xD -> Effect.NOTE_DELAY.of(y);
            case 0xE -> Effect.PATTERN_DELAY.of(y);
            default -> EffectCommand.NONE;
        };
    }
}

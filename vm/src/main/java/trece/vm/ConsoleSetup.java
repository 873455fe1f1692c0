package trece.vm;

import trece.vm.devices.sound.file.VorbisDecoder;
import trece.vm.host.Folders;

/**
 * What a run depends on besides its cartridge, its modules and its input.
 *
 * @param seed the random generator starts as after {@code rand_seed(seed)}
 * @param ignoreErrors acts as {@code COMPILER_OPTIONS _ignore_errors}
 * @param vorbis affects only the audio; nothing that a program can observe depends on it
 */
public record ConsoleSetup(Folders folders, int seed, boolean ignoreErrors, VorbisDecoder.Factory vorbis) {
    /** A setup in which Ogg files are silent. */
    public ConsoleSetup(Folders folders, int seed, boolean ignoreErrors) {
        this(folders, seed, ignoreErrors, VorbisDecoder.Factory.NONE);
    }
}

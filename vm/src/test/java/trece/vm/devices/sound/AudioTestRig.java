package trece.vm.devices.sound;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import trece.vm.Cartridge;
import trece.vm.Console;
import trece.vm.ConsoleSetup;
import trece.vm.ModuleSystem;
import trece.vm.TestRig;
import trece.vm.compiler.CompileFlags;
import trece.vm.host.Folders;
import trece.vm.host.Host;

/** Runs statements at 100 frames a second, with one file named "f", and records the audio. */
final class AudioTestRig implements Host {
    /** Plays the file as a song, once. */
    static final Cartridge SONG = compile("song(load_song(\"f\", 0));");

    final Console console;
    final List<String> said = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();
    boolean listening = true;

    private ShortBuffer recorded = ShortBuffer.allocate(1 << 16);

    AudioTestRig(Path folder, byte[] file, Cartridge cartridge, ModuleSystem modules) {
        try {
            Files.write(folder.resolve("f"), file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Folders folders = new Folders(folder.resolve("saves"), folder, List.of());
        console = Console.boot(cartridge, new ConsoleSetup(folders, 0, false, TestSounds.TWO_TONES), this, modules);
        run(3);
        recorded.clear();
    }

    AudioTestRig(Path folder, byte[] file, Cartridge cartridge) {
        this(folder, file, cartridge, ModuleSystem.none());
    }

    AudioTestRig(Path folder, byte[] file, String statements) {
        this(folder, file, compile(statements));
    }

    /**
     * The statements start in the fourth frame, when the frame rate has taken effect; {@code pause(n)} waits n frames.
     */
    static Cartridge compile(String statements) {
        return TestRig.compile(
                """
                PROGRAM test;
                PRIVATE c; i; n;
                BEGIN set_fps(100, 0); FRAME; FRAME; %s LOOP FRAME; END END
                """.formatted(statements.replaceAll("pause\\((.*?)\\);", "FOR (n = 0; n < $1; n++) FRAME; END")),
                CompileFlags.DEFAULT);
    }

    AudioTestRig run(int hundredths) {
        for (int i = 0; i < hundredths; i++) {
            console.step(List.of());
        }
        return this;
    }

    AudioTestRig forget() {
        recorded.clear();
        return this;
    }

    byte[] state() {
        return console.snapshot().sections().get("sound");
    }

    Recording left() {
        return side(0);
    }

    Recording right() {
        return side(1);
    }

    private Recording side(int offset) {
        short[] points = new short[recorded.position() / 2];
        for (int i = 0; i < points.length; i++) {
            points[i] = recorded.get(2 * i + offset);
        }
        return new Recording(points);
    }

    @Override
    public boolean wantsAudio() {
        return listening;
    }

    @Override
    public void play(short[] samples, int frames) {
        if (recorded.remaining() < 2 * frames) {
            recorded = ShortBuffer.allocate(2 * recorded.capacity()).put(recorded.flip());
        }
        recorded.put(samples, 0, 2 * frames);
    }

    @Override
    public void say(String text) {
        said.add(text);
    }

    @Override
    public void warn(String message) {
        warnings.add(message);
    }
}

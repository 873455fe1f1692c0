package trece.tests.mode8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import trece.testing.TestConsole;
import trece.testing.TestSetup;
import trece.vga.format.FormatException;
import trece.vga.format.WldFile;

/** Programs that start with a camera in a world, and find the conformance cases' graphics and worlds. */
final class Mode8Programs {
    static final Path CASES = Path.of("conformance", "mode8");

    private static final String PROGRAM = """
            PROGRAM test;
            GLOBAL a; b; c; i;
            BEGIN
                load_fpg("vault.fpg");
                fade(100, 100, 100, 64);
                load_wld("%s", 0);
                start_mode8(id, 0, 0);
                ctype = c_m8; height = 72; radius = 16; m8.height = 56; x = 1100; y = 1200;
                FRAME;
                %s
                LOOP FRAME; END
            END

            PROCESS thing(x, y, graph) BEGIN ctype = c_m8; LOOP FRAME; END END
            """;

    private Mode8Programs() {}

    /** The statements run in frame 3, in a room from (1000, 1000) to (1512, 1384). */
    static TestSetup inRoom(String statements) {
        return setup("room.wld", statements);
    }

    static TestSetup inWorld(byte[] wld, String statements) {
        return setup("test.wld", statements).file("test.wld", wld);
    }

    static WldFile world(String name) throws IOException, FormatException {
        return WldFile.read(Files.readAllBytes(CASES.resolve(name)));
    }

    static String source(String world, String statements) {
        return PROGRAM.formatted(world, statements);
    }

    private static TestSetup setup(String world, String statements) {
        return TestConsole.ofSource(source(world, statements)).root(CASES);
    }
}

package trece.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import trece.app.io.OutputFileWriter;
import trece.app.io.Terminal;

/** The output and exit status of a command line, run inside the test JVM. */
record CommandLineDriver(int status, String out, String err) {
    /** Moves a dot with the right arrow, draws at random, and fails on the space bar. */
    static final String WALKER = """
            PROGRAM walker;
            GLOBAL zero;
            BEGIN
                LOOP
                    IF (key(_right))
                        x++;
                    END
                    IF (key(_space)) stumble(); END
                    put_pixel(x, rand(0, 99), 15);
                    FRAME;
                END
            END
            PROCESS stumble()
            BEGIN
                x = 1 / zero;
            END
            """;

    static CommandLineDriver trece(Object... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = CommandDispatcher.execute(
                new Terminal(out, new PrintStream(err, true, UTF_8)),
                Arrays.stream(words).map(String::valueOf).toArray(String[]::new));
        return new CommandLineDriver(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs a cartridge without a window, with its transcript on standard output. */
    static CommandLineDriver run(Object cart, Object... options) {
        Object[] words =
                Arrays.copyOf(new Object[] {"run", cart, "--headless", "--transcript", "-"}, 5 + options.length);
        System.arraycopy(options, 0, words, 5, options.length);
        return trece(words);
    }

    static Path write(Path file, String text) {
        OutputFileWriter.write(file, text);
        return file;
    }

    List<String> lines() {
        return out.lines().toList();
    }
}

package trece.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.run.CartridgeLoadException;
import trece.app.run.ExitStatus;
import trece.app.run.LenientFallbacks;
import trece.app.run.LoadedCartridge;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.tools.regress.MonkeyTester;
import trece.app.tools.regress.SuiteRunner;
import trece.app.tools.regress.TestCase;
import trece.app.tools.regress.TestFinder;

@Command(
        name = "test",
        description = {
            "Check that cartridges still produce the frames and output in their transcripts.",
            "A test of NAME.prg is NAME.expect or NAME.CASE.expect, beside it or in a tests folder beside it. A .replay"
                    + " of the same name gives its input and options."
        },
        footer = {
            "%nExamples:",
            "  trece test mygame",
            "  trece test game.prg --update --frames 300     write the first transcript",
            "  trece test mygame --filter boss --update      accept the changes",
            "  trece test games --junit results.xml --coverage",
            "  trece test --monkey 20000 mygame --seed 7",
            "%nExit status: 0 if all pass, 1 if any fails, 2 for a usage error or no tests."
        })
final class TestCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", description = "Folders to search, programs or transcripts (default: this folder).")
    List<Path> paths = List.of(Path.of("."));

    @Option(names = "--filter", paramLabel = "TEXT", description = "Run only the tests whose name contains TEXT.")
    String filter = "";

    @Option(names = "--update", description = "Rewrite transcripts and .frames files; with --frames, also create them.")
    boolean update;

    @Option(names = "--no-pictures", description = "With --update, write no .frames files.")
    boolean noPictures;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "Run N tests at a time (default: one for each processor).")
    int jobs = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--report",
            paramLabel = "DIR",
            description = "The folder for the HTML report, lcov.info and the monkey's replays (default: trece-report).")
    Path reports = Path.of("trece-report");

    @Option(names = "--junit", paramLabel = "FILE", description = "Write the results as JUnit XML.")
    @Nullable
    Path junit;

    @Option(names = "--coverage", description = "List the lines that no test reached, and write lcov.info.")
    boolean coverage;

    @Option(
            names = "--monkey",
            paramLabel = "N",
            description = "Play N frames of random input on each cartridge, and run no tests.")
    @Nullable
    Integer monkeyFrames;

    @Option(
            names = "--frames",
            paramLabel = "N",
            converter = OptionValues.FrameCountConverter.class,
            description = "Stop after frame N.")
    @Nullable
    Integer frameLimit;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = OptionValues.SeedConverter.class,
            description = "Seed the random generator (default: 0).")
    @Nullable
    Integer seed;

    @Mixin
    CompileOptions options = new CompileOptions();

    @Override
    public Integer call() {
        RunRequest common = options.requestFor("").frames(frameLimit).seed(seed).build();
        boolean passed = monkeyFrames == null ? runTests(common) : runMonkey(common, monkeyFrames);
        return passed ? ExitStatus.OK : ExitStatus.FAILED;
    }

    private boolean runTests(RunRequest common) {
        if (jobs < 1) {
            throw new UserError("--jobs takes a number from 1 up, not " + jobs);
        }
        List<TestCase> all = TestFinder.find(paths, update && frameLimit != null, terminal()::warn);
        if (all.isEmpty()) {
            String places = paths.stream().map(Terminal::quoted).collect(Collectors.joining(" "));
            throw new UserError("found no test in " + places + ": write one with --update --frames N");
        }
        List<TestCase> tests = all.stream()
                .filter(test -> test.name().toLowerCase(Locale.ROOT).contains(filter.toLowerCase(Locale.ROOT)))
                .toList();
        if (tests.isEmpty()) {
            throw new UserError("none of the " + all.size() + " tests has '" + filter + "' in its name");
        }
        SuiteRunner.Mode updating = noPictures ? SuiteRunner.Mode.UPDATE_WITHOUT_PICTURES : SuiteRunner.Mode.UPDATE;
        Path lcov = coverage ? reports.resolve("lcov.info") : null;
        return new SuiteRunner(common, update ? updating : SuiteRunner.Mode.CHECK, jobs, reports, junit, lcov)
                .run(tests, terminal());
    }

    private boolean runMonkey(RunRequest common, int frames) {
        if (frames < 1 || update || coverage || junit != null || !filter.isEmpty() || frameLimit != null) {
            throw new UserError(
                    "--monkey takes a number of frames from 1 up, and no --update, --frames, --filter, --coverage or --junit");
        }
        boolean passed = true;
        for (Path path : paths) {
            RunRequest request = common.toBuilder().cart(path.toString()).build();
            try (CartridgeFiles cart = LenientFallbacks.openCartridge(request)) {
                LoadedCartridge loaded = LoadedCartridge.load(cart, request);
                passed &= new MonkeyTester(loaded, terminal()).play(frames, reports);
            } catch (CartridgeLoadException compileError) {
                terminal().printError(String.valueOf(compileError.getMessage()));
                passed = false;
            }
        }
        return passed;
    }
}

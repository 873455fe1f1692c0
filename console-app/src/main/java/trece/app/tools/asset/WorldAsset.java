package trece.app.tools.asset;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import trece.app.io.InputFiles;
import trece.app.io.OutputFileWriter;
import trece.app.io.TextFiles;
import trece.app.io.UserError;
import trece.vga.format.FormatException;
import trece.vga.format.GraphicFormat;
import trece.vga.format.PngFile;
import trece.vga.format.WldFile;
import trece.vga.world.FloorPlan;
import trece.vga.world.WorldTextReader;
import trece.vga.world.WorldTextWriter;

/** Lists, draws and converts a mode 8 world for {@code trece asset}. The world is a WLD or its text form. */
final class WorldAsset {
    private static final int MAX_BYTES = 64 * InputFiles.MEGABYTE;
    private static final int MAX_TEXT_BYTES = 8 * InputFiles.MEGABYTE;

    /** The longer side of a plan, in pixels, and the least for the shorter side. */
    private static final int PLAN_SIDE = 1200;

    private static final int MIN_PLAN_SIDE = 200;

    private final Path path;
    private final Consumer<String> warnings;
    private final boolean isText;
    private final boolean hasEditorData;
    private final WldFile world;

    WorldAsset(Path path, Consumer<String> warnings) {
        this.path = path;
        this.warnings = warning -> warnings.accept(path + ": " + warning);
        byte[] bytes = InputFiles.read(path, MAX_BYTES);
        isText = !WldFile.isWld(bytes) && !InputFiles.hasExtension(path, ".wld") && GraphicFormat.of(bytes) == null;
        hasEditorData = WldFile.hasEditorData(bytes);
        try {
            world = isText
                    ? WorldTextReader.read(TextFiles.read(path, MAX_TEXT_BYTES), this.warnings)
                    : WldFile.read(bytes);
        } catch (FormatException e) {
            throw new UserError("cannot read " + path + ": " + e.getMessage(), e);
        }
    }

    /** A WLD is recognised by its contents, like other assets. The text form has no signature, and is any {@code .txt}. */
    static boolean isWorld(Path path) {
        return InputFiles.hasExtension(path, ".wld")
                || InputFiles.hasExtension(path, ".txt")
                || (Files.isRegularFile(path) && WldFile.isWld(InputFiles.read(path, MAX_BYTES)));
    }

    /** A summary, and then every record with its number. */
    String list() {
        String summary = path + ": " + (isText ? "world text" : "WLD")
                + ", sectors: " + world.sectors().size()
                + ", points: " + world.points().size()
                + ", walls: " + world.walls().size()
                + ", flags: " + world.flags().size();
        return WorldTextWriter.write(world)
                .lines()
                .filter(line -> !line.isEmpty() && !line.startsWith("format"))
                .collect(Collectors.joining("\n  ", summary + "\n  ", ""));
    }

    /** Writes the form that the target's extension names. It replaces only a WLD without editor data unless forced. */
    void convert(Path target, boolean force) {
        boolean toWld = InputFiles.hasExtension(target, ".wld");
        boolean toPlan = InputFiles.hasExtension(target, ".png");
        if (!toWld && !toPlan && !InputFiles.hasExtension(target, ".txt")) {
            throw new UserError("cannot convert " + path + ": " + target + " must end in .wld, .txt or .png");
        }
        if (!force && Files.exists(target) && !(toWld && isRebuildable(InputFiles.read(target, MAX_BYTES)))) {
            throw new UserError(target + " exists, and may hold your work; --force replaces it");
        }
        if (toPlan) {
            OutputFileWriter.write(target, PngFile.write(plan().picture(), FloorPlan.palette()));
            return;
        }
        if (hasEditorData) {
            warnings.accept("the data of DIV's editor is left out; keep this file if you use that editor");
        }
        OutputFileWriter.write(
                target, toWld ? world.write() : WorldTextWriter.write(world).getBytes(StandardCharsets.UTF_8));
    }

    private static boolean isRebuildable(byte[] file) {
        return WldFile.isWld(file) && !WldFile.hasEditorData(file);
    }

    /** The picture takes the shape of the world. */
    private FloorPlan plan() {
        double wide = spanOf(WldFile.Corner::x);
        double high = spanOf(WldFile.Corner::y);
        int width = (int) Math.max(MIN_PLAN_SIDE, PLAN_SIDE * Math.min(1, wide / high));
        int height = (int) Math.max(MIN_PLAN_SIDE, PLAN_SIDE * Math.min(1, high / wide));
        return new FloorPlan(world, width, height, FloorPlan.Extent.fitting(world, width, height));
    }

    private double spanOf(ToIntFunction<WldFile.Corner> axis) {
        IntSummaryStatistics values = world.points().stream().mapToInt(axis).summaryStatistics();
        return Math.max(1, (double) values.getMax() - values.getMin());
    }
}

package trece.app.tools.asset;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import trece.app.storage.asset.AssetFile;
import trece.app.storage.asset.MetadataValues;
import trece.vga.Font;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.format.FpgFile;
import trece.vga.format.MapFile;
import trece.vga.format.PngFile;
import trece.vm.core.text.ControlCharacters;
import trece.vm.core.text.Cp850;

@Command(
        name = "list",
        description =
                "Show what files hold: graphics with their codes and control points, characters, colours, or a world.",
        footer = {"%nExample:", "  trece asset list ships.fpg title.fnt"})
final class AssetListCommand implements Runnable {
    private static final int COLOURS_PER_ROW = 8;
    private static final int DELETE = 0x7F;

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "An FPG, MAP, FNT, PAL, PCX, PNG or WLD, or a world's text.")
    List<Path> files = List.of();

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        for (Path path : files) {
            String contents = WorldAsset.isWorld(path)
                    ? new WorldAsset(path, WarningSink.of(spec)).list()
                    : graphicFile(path, AssetFile.read(path, WarningSink.of(spec)));
            ControlCharacters.escape(contents).lines().forEach(out::println);
        }
    }

    private static String graphicFile(Path path, AssetFile file) {
        String contents = switch (file.format()) {
            case FPG -> library(file.fpg());
            case MAP, PCX -> map(file.map());
            case FNT -> font(file.fnt().font());
            case PAL -> palette(file.palette());
            case PNG -> picture(file);
        };
        return path + ": " + file.format() + ", " + contents;
    }

    private static String library(FpgFile library) {
        StringBuilder text = new StringBuilder(count(library.entries().size(), "graphic"));
        for (FpgFile.Entry entry : library.entries()) {
            text.append(graphic(entry.code(), entry.description(), entry.graphic()));
        }
        return text.toString();
    }

    private static String map(MapFile map) {
        return "1 graphic" + graphic(map.code(), map.description(), map.graphic());
    }

    private static String graphic(int code, String description, Graphic graphic) {
        String points = graphic.points().isEmpty() ? "" : "points " + MetadataValues.fromPoints(graphic.points());
        String shown = description.split("[\0\n]", -1)[0];
        return String.format(
                        Locale.ROOT, "\n%5d %5dx%-5d %-32s  %s", code, graphic.width(), graphic.height(), shown, points)
                .stripTrailing();
    }

    private static String font(Font font) {
        StringBuilder characters = new StringBuilder();
        for (int code = 0; code < Font.CHARACTERS; code++) {
            if (font.glyph(code).bitmap().width() > 0) {
                characters.append(code < ' ' || code == DELETE ? "?" : Cp850.decode(new byte[] {(byte) code}));
            }
        }
        return count(characters.length(), "character") + ", " + font.lineHeight() + " pixels high\n  " + characters;
    }

    private static String palette(Palette palette) {
        StringBuilder text = new StringBuilder(count(Palette.COLOURS, "colour"));
        for (int index = 0; index < Palette.COLOURS; index++) {
            if (index % COLOURS_PER_ROW == 0) {
                text.append(String.format(Locale.ROOT, "\n%5d", index));
            }
            text.append(" #%06X".formatted(Palette.argb(palette.channels(), index) & 0xFFFFFF));
        }
        return text.toString();
    }

    private static String picture(AssetFile file) {
        PngFile png = file.png();
        return png.width() + "x" + png.height() + ", " + (png.palette().isPresent() ? "indexed" : "true colour");
    }

    private static String count(int number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }
}

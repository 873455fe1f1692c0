package trece.app.tools.asset;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import picocli.CommandLine;
import trece.vga.Bitmap;
import trece.vga.Font;
import trece.vga.Glyph;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.Point;
import trece.vga.format.FntFile;
import trece.vga.format.FpgFile;
import trece.vga.format.MapFile;
import trece.vga.format.PalFile;

/** A folder in which to run {@code trece asset}, with an edge-case file of each kind named {@code a}. */
final class AssetTestRig {
    private final Path folder;

    AssetTestRig(Path folder) throws IOException {
        this.folder = folder;
        Graphic ship = new Graphic(noise(5, 3), List.of(new Point(2, 1), Point.UNSET, new Point(-300, 9)));
        List<FpgFile.Entry> entries = List.of(
                new FpgFile.Entry(7, "nave ñ 100%\0\nleft over ", " SHIP.MAP", ship),
                new FpgFile.Entry(2, "", "", new Graphic(noise(300, 2), List.of())),
                new FpgFile.Entry(7, "[twin] = # $1\\", "", ship),
                new FpgFile.Entry(999, "empty", "", new Graphic(noise(0, 4), List.of())));
        List<Glyph> glyphs = new ArrayList<>(Collections.nCopies(Font.CHARACTERS, Glyph.MISSING));
        glyphs.set('A', new Glyph(noise(6, 7), -2));
        glyphs.set('g', new Glyph(new Bitmap(3, 9), 4));
        glyphs.set(' ', new Glyph(new Bitmap(0, 1), 30));
        Files.write(folder.resolve("a.fpg"), new FpgFile(palette(), entries).write());
        Files.write(folder.resolve("a.map"), new MapFile(-5, "sky", palette(), ship).write());
        Files.write(folder.resolve("a.fnt"), new FntFile(palette(), 21, new Font(glyphs), Set.of(32, 255)).write());
        Files.write(folder.resolve("a.pal"), PalFile.write(palette()));
    }

    /** Half of its entries are black, so that only an index can tell them apart. */
    static Palette palette() {
        byte[] channels = new byte[Palette.BYTES];
        System.arraycopy(noise(Palette.BYTES, 1).pixels(), 0, channels, 0, Palette.BYTES / 2);
        return new Palette(channels, noise(Palette.EDITOR_BYTES, 1).pixels());
    }

    /** Runs a command whose plain arguments are files in the folder, and returns all that it prints. */
    String run(String command) {
        String[] words = command.split(" ", -1);
        for (int i = 1; i < words.length; i++) {
            words[i] = words[i].startsWith("--")
                    ? words[i]
                    : folder.resolve(words[i]).toString();
        }
        StringWriter printed = new StringWriter();
        CommandLine line = new CommandLine(new AssetCommand())
                .setOut(new PrintWriter(printed))
                .setErr(new PrintWriter(printed));
        ((Runnable) line.parseArgs(words).subcommand().commandSpec().userObject()).run();
        return printed.toString();
    }

    private static Bitmap noise(int width, int height) {
        Bitmap bitmap = new Bitmap(width, height);
        new Random(width).nextBytes(bitmap.pixels());
        return bitmap;
    }
}

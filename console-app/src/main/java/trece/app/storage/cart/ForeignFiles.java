package trece.app.storage.cart;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import trece.app.io.InputFiles;

/** Says what a file is when it is no DIV game, so that a player gets one line in the place of a compiler's errors. */
public final class ForeignFiles {
    /** That of a game that Fenix or BennuGD compiled. */
    static final String FENIX_EXTENSION = ".dcb";

    private static final String FENIX = "a game for Fenix or BennuGD, which are later languages than DIV";
    private static final String UNPACK = " archive; unpack it, and open the folder";
    private static final String ASSET = ", which a game loads; open the game's .PRG or .EXE, or its folder";

    /** A file that has {@code magic} at this offset is {@code what}. No source that compiles starts with any of them. */
    private record Signature(int offset, String magic, String what) {}

    private static final List<Signature> SIGNATURES = List.of(
            new Signature(0, "\u0089PNG", "a PNG picture"),
            new Signature(0, "\u00FF\u00D8\u00FF", "a JPEG picture"),
            new Signature(0, "GIF8", "a GIF picture"),
            new Signature(0, "BM", "a BMP picture"),
            new Signature(0, "\n\5\1", "a PCX picture"),
            new Signature(0, "RIFF", "a sound, a video or a picture in a RIFF file"),
            new Signature(0, "OggS", "an Ogg sound"),
            new Signature(0, "ID3", "an MP3 sound"),
            new Signature(0, "%PDF", "a PDF document"),
            new Signature(0, "Rar!", "a RAR" + UNPACK),
            new Signature(0, "7z\u00BC\u00AF", "a 7-Zip" + UNPACK),
            new Signature(0, "`\u00EA", "an ARJ" + UNPACK),
            new Signature(0, "\u001F\u008B", "a gzip" + UNPACK),
            new Signature(0, "PK\3\4", "a zip inside another archive; unpack it first"),
            new Signature(0, "\u007FELF", "a Linux program"),
            new Signature(0, "\u00CF\u00FA\u00ED\u00FE", "a macOS program"),
            new Signature(0, "dcb\r\n\u001F", FENIX),
            new Signature(0, "fpg\u001A", "a library of graphics" + ASSET),
            new Signature(0, "map\u001A", "a graphic" + ASSET),
            new Signature(0, "fnt\u001A", "a font" + ASSET),
            new Signature(0, "pal\u001A", "a palette" + ASSET),
            new Signature(0, "wld\u001A", "a 3D map" + ASSET),
            new Signature(0, "dat\u001A", "a packfile" + ASSET),
            new Signature(0, "stp\u001A", "a later volume of an installer; open the one whose name ends with .001"),
            new Signature(4, "\u0011\u00AF", "an FLI animation" + ASSET),
            new Signature(4, "\u0012\u00AF", "an FLC animation" + ASSET));

    /** Where a DOS header holds the offset of a newer one. */
    private static final int NEW_HEADER_FIELD = 0x3C;

    private ForeignFiles() {}

    /** What a file that starts with these bytes is, if that shows. It must not be a program that DIV compiled. */
    static Optional<String> identify(byte[] start) {
        String bytes = new String(start, StandardCharsets.ISO_8859_1);
        if (bytes.startsWith("MZ")) {
            return Optional.of(identifyProgram(bytes));
        }
        for (Signature signature : SIGNATURES) {
            if (bytes.startsWith(signature.magic(), signature.offset())) {
                return Optional.of(signature.what());
            }
        }
        return Optional.empty();
    }

    private static String identifyProgram(String bytes) {
        int header = bytes.length() < NEW_HEADER_FIELD + 2
                ? 0
                : bytes.charAt(NEW_HEADER_FIELD) | bytes.charAt(NEW_HEADER_FIELD + 1) << Byte.SIZE;
        boolean windows = bytes.startsWith("PE\0\0", header) || bytes.startsWith("NE", header);
        return windows
                ? "a Windows program that DIV did not compile; if it installs a DIV game, open the installed folder"
                : "a DOS program that DIV did not compile";
    }

    /** What a file that failed to compile is, if it was never meant to be DIV source. */
    public static Optional<String> identifyFailedSource(Path file, String text) {
        Matcher fenix = Pattern.compile("(?im)^[ \\t]*(import[ \\t]+\"mod_\\w{1,20}\"|#(include|define|ifn?def)\\b)")
                .matcher(text);
        if (fenix.find()) {
            return Optional.of("the source of " + FENIX + " (it has " + fenix.group(1) + ")");
        } else if (InputFiles.find(InputFiles.folderOf(file), InputFiles.stem(file) + FENIX_EXTENSION)
                .isPresent()) {
            return Optional.of("the source of " + FENIX + " (its " + FENIX_EXTENSION + " file lies beside it)");
        } else if (Pattern.compile("(?i)program\\s").matcher(text).find()) {
            return Optional.empty();
        } else if (text.indexOf(0) >= 0) {
            return Optional.of("a binary file of an unknown kind");
        }
        return InputFiles.hasExtension(file, CartridgeFiles.PROGRAM_EXTENSION)
                ? Optional.empty()
                : Optional.of("a text with no PROGRAM in it");
    }

    /** The line for a file that is {@code what}. */
    public static String message(String name, String what) {
        return name + " is not a DIV game: it is " + what;
    }
}

package trece.app.storage.asset;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.Point;
import trece.vm.core.text.Cp850;

/**
 * Parses and formats the values of {@link AssetMetadata}. An invalid one throws an {@link IllegalArgumentException}.
 */
public final class MetadataValues {
    private static final String UNSET_POINT = "-";
    private static final Pattern ESCAPED = Pattern.compile("%([0-9A-Fa-f]{2})");

    /** The characters that need escaping: {@code %}, control characters, and a space at either end. */
    private static final Pattern TO_ESCAPE = Pattern.compile("[%\\x00-\\x1F\\x7F]|^ | \\z");

    private MetadataValues() {}

    static int toNumber(String text, int min, int max) {
        try {
            int number = Integer.parseInt(text.strip());
            if (number >= min && number <= max) {
                return number;
            }
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("'" + text + "' is not a whole number", e);
        }
        throw new IllegalArgumentException(text + " is not in " + min + ".." + max);
    }

    static int toInt(String text) {
        return toNumber(text, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    static String fromCodes(Set<Integer> codes) {
        return codes.stream().sorted().map(String::valueOf).collect(Collectors.joining(" "));
    }

    static Set<Integer> toCodes(String text) {
        return Pattern.compile("\\s+")
                .splitAsStream(text)
                .map(MetadataValues::toInt)
                .collect(Collectors.toSet());
    }

    static String fromText(String text) {
        return TO_ESCAPE
                .matcher(text)
                .replaceAll(match -> "%%%02X".formatted((int) match.group().charAt(0)));
    }

    static String toText(String escaped, int maxLength) {
        String text = ESCAPED.matcher(escaped)
                .replaceAll(
                        match -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(match.group(1), 16))));
        if (text.length() > maxLength || !Cp850.CHARSET.newEncoder().canEncode(text)) {
            throw new IllegalArgumentException("write at most " + maxLength + " characters of code page 850");
        }
        return text;
    }

    public static String fromPoints(List<Point> points) {
        return points.stream()
                .map(point -> point.equals(Point.UNSET) ? UNSET_POINT : point.x() + "," + point.y())
                .collect(Collectors.joining(" "));
    }

    static List<Point> toPoints(String text) {
        List<Point> points = new ArrayList<>();
        String words = text.replaceAll("\\s+", " ").replaceAll(" ?, ?", ",");
        for (String word : text.isEmpty() ? new String[0] : words.split(" ", Graphic.MAX_POINTS)) {
            String[] xy = word.split(",", 3);
            if (xy.length != 2 && !word.equals(UNSET_POINT)) {
                throw new IllegalArgumentException("write up to 65535 points as X,Y, or as - for one that is not set");
            }
            points.add(xy.length == 2 ? new Point(toCoordinate(xy[0]), toCoordinate(xy[1])) : Point.UNSET);
        }
        return points;
    }

    private static int toCoordinate(String text) {
        return toNumber(text, Short.MIN_VALUE, Short.MAX_VALUE);
    }

    /** The colours and the ramps of DIV's paint program, as the file has them, in Base64. */
    static String fromPalette(Palette palette) {
        ByteBuffer block = ByteBuffer.allocate(Palette.BYTES + Palette.EDITOR_BYTES);
        return Base64.getEncoder()
                .encodeToString(
                        block.put(palette.channels()).put(palette.editorData()).array());
    }

    static Palette toPalette(String text) {
        byte[] block = Base64.getDecoder().decode(text);
        if (block.length != Palette.BYTES + Palette.EDITOR_BYTES) {
            throw new IllegalArgumentException("this is not a whole palette; delete the line to have one computed");
        }
        return new Palette(Arrays.copyOf(block, Palette.BYTES), Arrays.copyOfRange(block, Palette.BYTES, block.length));
    }
}

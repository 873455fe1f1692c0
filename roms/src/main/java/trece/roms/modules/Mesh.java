package trece.roms.modules;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** Triangles from a Wavefront OBJ file, of which only {@code v}, {@code vt} and {@code f} lines count. */
final class Mesh {
    /** The numbers for each corner: x, y, z, u and v. */
    static final int CORNER = 5;

    static final int TRIANGLE = 3 * CORNER;

    /** Several times as many triangles as can be drawn in a frame. */
    static final int MAX_TRIANGLES = 100_000;

    private static final Pattern BLANKS = Pattern.compile("\\s+");
    private static final float[] NO_TEXTURE = new float[2];

    private final List<float[]> positions = new ArrayList<>();
    private final List<float[]> texturePoints = new ArrayList<>();
    private float[] corners = new float[TRIANGLE];
    private int used;

    private Mesh() {}

    /**
     * Returns the corners of one triangle after another.
     *
     * @throws IllegalArgumentException with what is wrong, and on which line
     */
    static float[] parse(byte[] file) {
        Mesh mesh = new Mesh();
        Iterator<String> lines = decode(file).lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            StringBuilder statement = new StringBuilder(withoutComment(lines.next()));
            int continuations = 0;
            // A backslash at the end of a line joins the next line to it.
            while (!statement.isEmpty() && statement.charAt(statement.length() - 1) == '\\') {
                statement.setCharAt(statement.length() - 1, ' ');
                if (lines.hasNext()) {
                    statement.append(withoutComment(lines.next()));
                    continuations++;
                }
            }
            try {
                mesh.read(BLANKS.split(statement.toString().strip(), -1));
            } catch (NumberFormatException e) {
                throw new IllegalArgumentException(
                        "line " + number + " has something else where a number is expected", e);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("line " + number + " " + e.getMessage(), e);
            }
            number += continuations;
        }
        require(mesh.used > 0, "it has no faces");
        return Arrays.copyOf(mesh.corners, mesh.used);
    }

    private static String withoutComment(String line) {
        return line.split("#", 2)[0].strip();
    }

    /** A module may use only the allow-list, so this cannot call the console's decoder. */
    private static String decode(byte[] file) {
        boolean wide = file.length > 1 && (file[0] & file[1] & 0xFE) == 0xFE;
        return new String(file, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8).replace("\uFEFF", "");
    }

    private void read(String[] words) {
        switch (words[0]) {
            case "v" -> positions.add(numbers(words, 3, 3));
            case "vt" -> texturePoints.add(numbers(words, 1, 2));
            case "f" -> readFace(words);
            default -> {}
        }
    }

    /** A polygon becomes a fan of triangles about its first corner. */
    private void readFace(String[] words) {
        require(words.length > 3, "has a face with fewer than 3 corners");
        for (int last = 3; last < words.length; last++) {
            require(used < MAX_TRIANGLES * TRIANGLE, "passes the limit of " + MAX_TRIANGLES + " triangles");
            if (used == corners.length) {
                corners = Arrays.copyOf(corners, 2 * used);
            }
            addCorner(words[1]);
            addCorner(words[last - 1]);
            addCorner(words[last]);
        }
    }

    /** A corner is {@code v}, {@code v/vt}, {@code v//vn} or {@code v/vt/vn}. */
    private void addCorner(String word) {
        String[] indexes = word.split("/", 3);
        boolean textured = indexes.length > 1 && !indexes[1].isEmpty();
        System.arraycopy(lookUp(positions, indexes[0]), 0, corners, used, 3);
        System.arraycopy(textured ? lookUp(texturePoints, indexes[1]) : NO_TEXTURE, 0, corners, used + 3, 2);
        used += CORNER;
    }

    /** Indexes count from 1, or backwards from the latest. */
    private static float[] lookUp(List<float[]> points, String word) {
        int number = Integer.parseInt(word);
        int index = number < 0 ? points.size() + number : number - 1;
        require(index >= 0 && index < points.size(), "names a point that the file has not given");
        return points.get(index);
    }

    private static float[] numbers(String[] words, int least, int count) {
        require(words.length > least, "has too few numbers");
        float[] numbers = new float[count];
        for (int i = 0; i < count && i + 1 < words.length; i++) {
            numbers[i] = Float.parseFloat(words[i + 1]);
            require(Float.isFinite(numbers[i]), "has a number that is too large");
        }
        return numbers;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}

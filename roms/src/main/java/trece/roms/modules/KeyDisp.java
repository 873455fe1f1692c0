package trece.roms.modules;

import java.util.ArrayList;
import java.util.List;
import trece.div.AutoLoad;
import trece.div.DivExport;
import trece.div.DivImport;

/** A small keyboard at the bottom left that lights the keys that are held, for recordings and for teaching. */
@AutoLoad
public final class KeyDisp {
    /** In pixels at 320 across: a key with its gap, and the space around the keyboard. */
    private static final int PITCH = 8, MARGIN = 2;

    /** Each key is its scan code, its width in pixels, and the character on it; code 0 is a gap. */
    private static final String LAYOUT = """
            1,8 0,8 59,8 60,8 61,8 62,8 0,4 63,8 64,8 65,8 66,8 0,4 67,8 68,8 87,8 88,8
            41,8 2,8,1 3,8,2 4,8,3 5,8,4 6,8,5 7,8,6 8,8,7 9,8,8 10,8,9 11,8,0 12,8 13,8 14,16 0,3 82,8 71,8 73,8
            15,12 16,8,Q 17,8,W 18,8,E 19,8,R 20,8,T 21,8,Y 22,8,U 23,8,I 24,8,O 25,8,P 26,8 27,8 43,12 0,3 83,8 79,8 81,8
            58,14 30,8,A 31,8,S 32,8,D 33,8,F 34,8,G 35,8,H 36,8,J 37,8,K 38,8,L 39,8 40,8 28,18
            42,18 44,8,Z 45,8,X 46,8,C 47,8,V 48,8,B 49,8,N 50,8,M 51,8 52,8 53,8 54,22 0,11 72,8,^
            29,16 56,14 57,60 56,14 29,16 0,3 75,8,< 80,8,v 77,8,>
            """;

    private static final int COLUMNS = 147, ROWS = 6 * PITCH;
    private static final String CHARACTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ^<v>";

    /** The 3 by 5 shape of each character, as an octal digit for each row. */
    private static final String SHAPES = """
            75557 26227 71747 71317 55711 74717 74757 71122 75757 75717
            25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755
            65555 25552 65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247
            02700 13310 00720 46640
            """;

    private record Key(int code, int x, int y, int width, int shape) {}

    private static final transient Key[] KEYS = layOut();

    @DivImport
    static byte[] key;

    @DivImport
    static int wide, height;

    private KeyDisp() {}

    @DivExport("post_process_buffer")
    static void draw() {
        int zoom = Math.max(1, wide / 320);
        int left = 2 * MARGIN * zoom;
        int top = height - (ROWS + 2 * MARGIN - 1) * zoom;
        Canvas.panel(
                left - MARGIN * zoom,
                top - MARGIN * zoom,
                (COLUMNS + 2 * MARGIN - 1) * zoom,
                (ROWS + 2 * MARGIN - 1) * zoom);
        int cap = Canvas.colour(18, 18, 20);
        int label = Canvas.colour(46, 46, 48);
        int lit = Canvas.colour(63, 60, 0);
        for (Key each : KEYS) {
            boolean held = key[each.code()] != 0;
            int x = left + each.x() * zoom;
            int y = top + each.y() * zoom;
            Canvas.fill(x, y, (each.width() - 1) * zoom, (PITCH - 1) * zoom, held ? lit : cap);
            drawShape(each.shape(), x + 2 * zoom, y + zoom, zoom, held ? cap : label);
        }
    }

    private static void drawShape(int shape, int x, int y, int zoom, int colour) {
        for (int dot = 0; dot < 15; dot++) {
            if ((shape & (1 << (14 - dot))) != 0) {
                Canvas.fill(x + dot % 3 * zoom, y + dot / 3 * zoom, zoom, zoom, colour);
            }
        }
    }

    private static Key[] layOut() {
        String[] shapes = SHAPES.split("\\s+", -1);
        List<Key> keys = new ArrayList<>();
        int y = 0;
        for (String row : LAYOUT.lines().toList()) {
            int x = 0;
            for (String entry : row.split(" ", -1)) {
                String[] parts = entry.split(",", -1);
                int code = Integer.parseInt(parts[0]);
                int width = Integer.parseInt(parts[1]);
                int shape = parts.length < 3 ? 0 : Integer.parseInt(shapes[CHARACTERS.indexOf(parts[2])], 8);
                if (code != 0) {
                    keys.add(new Key(code, x, y, width, shape));
                }
                x += width;
            }
            y += PITCH;
        }
        return keys.toArray(new Key[0]);
    }
}

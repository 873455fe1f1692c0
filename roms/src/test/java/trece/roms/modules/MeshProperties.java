package trece.roms.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class MeshProperties {
    private static final String QUAD = """
            # a square
            v 0 0 0
            v 1 0 0
            v 1 1 0 1.0
            v 0 1.5e0 0
            vt 0.25 0.75
            vn 0 0 1
            f 1/1/1 2//1 3/-1 -1
            """;

    private static float[] parse(String text) {
        return Mesh.parse(text.getBytes(StandardCharsets.UTF_8));
    }

    @Example
    void aPolygonBecomesAFanOfTriangles() {
        assertThat(parse(QUAD))
                .containsExactly(
                        0, 0, 0, .25f, .75f, 1, 0, 0, 0, 0, 1, 1, 0, .25f, .75f, 0, 0, 0, .25f, .75f, 1, 1, 0, .25f,
                        .75f, 0, 1.5f, 0, 0, 0);
    }

    @Example
    void howAnEditorSavedItMakesNoDifference() {
        String untidy = "\uFEFF" + QUAD.replace(" ", " \t").replace("\n", " \r\n");
        assertThat(parse(untidy)).isEqualTo(parse(QUAD));
        assertThat(Mesh.parse(untidy.getBytes(StandardCharsets.UTF_16LE))).isEqualTo(parse(QUAD));
    }

    @Example
    void aBackslashContinuesALineExceptInAComment() {
        String points = "v 0 0 0 # C:\\\nv 1 \\ \r\n0 0\nv 0 1 0\n";
        assertThat(parse(points + "f 1 2\\\n\\\n3 \\")).isEqualTo(parse("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3"));
        assertThatThrownBy(() -> parse(points + "f 1 \\\n2")).hasMessageStartingWith("line 5 ");
    }

    @Example
    void aMistakeIsNamedWithItsLine() {
        assertThatThrownBy(() -> parse("")).hasMessage("it has no faces");
        assertThatThrownBy(() -> parse("v 1 2")).hasMessage("line 1 has too few numbers");
        assertThatThrownBy(() -> parse("\nv 1 2 x")).hasMessage("line 2 has something else where a number is expected");
        assertThatThrownBy(() -> parse("v 1 2 3\nf 1 1 2"))
                .hasMessage("line 2 names a point that the file has not given");
    }

    @Example
    void theLimitOnTrianglesIsExact() {
        String fan = "v 0 0 0\nf 1 1" + " 1".repeat(Mesh.MAX_TRIANGLES);
        assertThat(parse(fan).length).isEqualTo(Mesh.MAX_TRIANGLES * Mesh.TRIANGLE);
        assertThatThrownBy(() -> parse(fan + " 1")).hasMessageContaining("limit of 100000 triangles");
    }

    @Property(seed = "13", tries = 500)
    void aDamagedFileGivesWholeTrianglesOrAReason(
            @ForAll @IntRange(max = 200) int length, @ForAll @IntRange(max = 200) int at, @ForAll byte value) {
        byte[] file = QUAD.getBytes(StandardCharsets.UTF_8);
        file[at % file.length] = value;
        assertSound(Arrays.copyOf(file, length));
    }

    @Property(seed = "13", tries = 200)
    void anotherKindOfFileGivesWholeTrianglesOrAReason(@ForAll byte[] file) {
        assertSound(file);
    }

    @Property(seed = "13", tries = 300)
    void aDamagedMapGivesATextureOrAReason(
            @ForAll short width, @ForAll short height, @ForAll byte points, @ForAll @IntRange(max = 3000) int length) {
        byte[] map = Arrays.copyOf("map".getBytes(StandardCharsets.US_ASCII), 3000);
        ByteBuffer.wrap(map)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort(8, width)
                .putShort(10, height)
                .put(1392, points);
        Texture texture = new Texture();
        try {
            texture.read(Arrays.copyOf(map, length));
            assertThat(texture.colourAt(-7.3, 1e30)).isZero();
        } catch (IllegalArgumentException e) {
            assertThat(e).hasMessageStartingWith("it is ");
        }
    }

    private static void assertSound(byte[] file) {
        try {
            assertThat(Mesh.parse(file).length % Mesh.TRIANGLE).isZero();
        } catch (IllegalArgumentException e) {
            assertThat(e).hasMessageMatching("it has no faces|line \\d+ (has|names) .*");
        }
    }
}

package trece.vga.mode8;

import org.jspecify.annotations.Nullable;
import trece.vga.Graphic;

/**
 * A graphic in use as a texture, a sprite or the sky. The renderer reads texels column by column, and an image gets them
 * when it is first drawn. A sprite or the sky takes a copy, so later edits of the graphic do not show. A texture
 * transposes the graphic itself and shares its pixels, which the program can observe. Whichever comes first serves
 * every later use.
 */
public final class Mode8Image {
    /** A side must fit the whole part of a fixed-point number. */
    public static final int MAX_SIDE = Short.MAX_VALUE;

    public static final int MAX_TEXTURE_WIDTH = 2048;

    final int width;
    final int height;

    /** The texel that stands at a body's position. */
    final int footX;

    final int footY;

    private final int code;
    private final Graphic graphic;
    private final boolean footAtCentre;
    private byte @Nullable [] texels;

    /** With {@code footAtCentre} the foot is control point 0, if that is set; otherwise the middle of the last row. */
    public Mode8Image(int code, Graphic graphic, boolean footAtCentre) {
        this.code = code;
        this.graphic = graphic;
        this.footAtCentre = footAtCentre && graphic.hasCentre();
        width = graphic.width();
        height = graphic.height();
        footX = this.footAtCentre ? graphic.centreX() : width / 2;
        footY = this.footAtCentre ? graphic.centreY() : height - 1;
    }

    public static boolean canBeImage(Graphic graphic) {
        return Math.min(graphic.width(), graphic.height()) >= 1
                && Math.max(graphic.width(), graphic.height()) <= MAX_SIDE;
    }

    public static boolean canBeTexture(Graphic graphic) {
        int width = graphic.width();
        return Integer.bitCount(width) == 1 && width >= 2 && width <= MAX_TEXTURE_WIDTH && graphic.height() >= width;
    }

    /** The graphic's code in its library. */
    public int code() {
        return code;
    }

    public Graphic graphic() {
        return graphic;
    }

    public boolean hasFootAtCentre() {
        return footAtCentre;
    }

    /** Null until it is first drawn. For a texture this is the graphic's own array. */
    public byte @Nullable [] currentTexels() {
        return texels;
    }

    /** Takes what {@link #currentTexels} gave. */
    public void restoreTexels(byte[] saved) {
        texels = saved;
    }

    /** The texels, for use as a sprite or the sky. */
    public byte[] spriteTexels() {
        if (texels == null) {
            byte[] pixels = graphic.pixels();
            texels = new byte[pixels.length];
            for (int x = 0; x < width; x++) {
                for (int y = 0; y < height; y++) {
                    texels[x * height + y] = pixels[y * width + x];
                }
            }
        }
        return texels;
    }

    byte[] textureTexels() {
        if (texels == null) {
            graphic.transposeOnce();
            texels = graphic.pixels();
        }
        return texels;
    }
}

package trece.vga.mode8;

import static trece.vga.mode8.FixedPoint.fixed;
import static trece.vga.mode8.FixedPoint.mul;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Paints floors and ceilings in horizontal spans, along which the depth is constant.
 *
 * <p>The wall painter works across the window, and tells a {@link Run} which rows of each column show the flat. When a
 * row joins the run a span starts, and when it leaves the span is painted. Each row remembers the sector and texture of
 * its span. It keeps the texture until the sector changes, even from a ceiling to a floor, as in DIV.
 */
final class FlatPainter {
    /** The secant of {@link Mode8View#HALF_FIELD}, in fixed point: the length of an edge ray for a depth of 1. */
    private static final int EDGE_RAY = 81009;

    /** Textures up to 256 wide take a faster loop. */
    private static final int MAX_FAST_BITS = 8;

    private final Mode8View view;
    private final Lighting lighting;
    private final SkyPainter sky;
    private RowSpan[] rows = new RowSpan[0];

    /** The direction of the view's left edge, and its change from one column to the next. */
    private int leftCos;

    private int leftSin;
    private int cosStep;
    private int sinStep;

    private static final class RowSpan {
        @Nullable
        Sector sector;

        byte[] texels = new byte[0];

        /** The texture is {@code 2^bits} wide. */
        int bits;

        int start;

        /** Whether the next three have been worked out for this sector. */
        boolean mapped;

        /** Both texture coordinates at column 0, as {@link #pack} joins them, and their growth per column. */
        int origin;

        int step;
        byte[] shadeRow = new byte[0];
    }

    /** The rows that one floor or ceiling covers in the current column. */
    final class Run {
        private @Nullable Sector sector;
        private @Nullable Mode8Image texture;
        private int top;
        private int bottom;

        /** Starts on a flat. The run is empty, as the last wall left it. */
        void begin(Sector sector, @Nullable Mode8Image texture) {
            this.sector = sector;
            this.texture = texture;
            if (texture != null) {
                texture.textureTexels();
            }
        }

        /** From this column on, covers the rows from {@code from} up to but not including {@code to}. */
        void set(int column, int from, int to) {
            if (texture == null) {
                sky.paint(column, from, to);
                return;
            }
            if (from == top && to == bottom) {
                return;
            }
            if (from >= to) {
                clear(column);
                return;
            }
            if (top >= bottom) {
                startSpans(texture, column, from, to);
            } else {
                // If the two runs are apart, the rows between them start spans too, which are never painted.
                endSpans(column, top, Math.min(from, bottom));
                endSpans(column, Math.max(to, top), bottom);
                startSpans(texture, column, from, top);
                startSpans(texture, column, bottom, to);
            }
            top = from;
            bottom = to;
        }

        void clear(int column) {
            if (top < bottom) {
                endSpans(column, top, bottom);
                top = 0;
                bottom = 0;
            }
        }

        private void startSpans(Mode8Image image, int column, int from, int to) {
            for (int row = Math.max(from, 0), end = Math.min(to, view.height); row < end; row++) {
                RowSpan span = rows[row];
                span.start = column;
                if (span.sector != sector) {
                    span.sector = sector;
                    span.texels = image.textureTexels();
                    span.bits = Integer.numberOfTrailingZeros(image.width);
                    span.mapped = false;
                }
            }
        }
    }

    FlatPainter(Mode8View view, Lighting lighting, SkyPainter sky) {
        this.view = view;
        this.lighting = lighting;
        this.sky = sky;
    }

    void startWindow() {
        if (rows.length < view.height) {
            rows = new RowSpan[view.height];
            Arrays.setAll(rows, row -> new RowSpan());
        }
        for (RowSpan span : rows) {
            span.sector = null;
        }
        int left = -view.heading - Mode8View.HALF_FIELD;
        int right = -view.heading + Mode8View.HALF_FIELD;
        leftCos = StepAngles.cos(left);
        leftSin = StepAngles.sin(left);
        cosStep = (StepAngles.cos(right) - leftCos) / view.width;
        sinStep = (StepAngles.sin(right) - leftSin) / view.width;
    }

    private void endSpans(int column, int from, int to) {
        for (int row = Math.max(from, 0), end = Math.min(to, view.height); row < end; row++) {
            RowSpan span = rows[row];
            if (!span.mapped && span.sector != null) {
                map(span, span.sector, row);
            }
            sky.flushRows(row, row + 1);
            paint(span, row, column);
            span.start = column;
        }
    }

    private void map(RowSpan span, Sector sector, int row) {
        int belowHorizon = row == view.horizon ? 1 : row - view.horizon;
        int plane = belowHorizon > 0 ? sector.floor : sector.ceiling;
        int depth = mul((view.eye - plane) / belowHorizon, view.zoom);
        int ray = mul(depth, EDGE_RAY);
        int x = view.cameraX;
        int y = view.cameraY;
        if (sector.anchored) {
            Vertex anchor = sector.walls.get(0).start;
            x -= anchor.x;
            y -= anchor.y;
        }
        span.origin = pack(x + mul(ray, leftCos), -y + mul(ray, leftSin), span.bits);
        span.step = pack(mul(ray, cosStep), mul(ray, sinStep), span.bits);
        span.shadeRow = lighting.shadeRow(fixed(sector.dimness) + lighting.haze(depth));
        span.mapped = true;
    }

    /** Joins two coordinates so that one addition steps both. Each half holds a fraction of the texture's width. */
    private static int pack(int x, int y, int bits) {
        return (x >> bits & 0xFFFF) | (y << (16 - bits) & 0xFFFF0000);
    }

    private void paint(RowSpan span, int row, int end) {
        int from = view.indexOf(span.start, row);
        int to = view.indexOf(end, row);
        int position = span.origin + span.start * span.step;
        if (span.bits > MAX_FAST_BITS) {
            paintLargeTexture(span, view.pixels, from, to, position);
        } else {
            paintSmallTexture(span, view.pixels, from, to, position, lighting.isIdentity(span.shadeRow));
        }
    }

    /** DIV keeps 16 bits of the texel's index, so only part of a texture wider than 256 shows. */
    private static void paintLargeTexture(RowSpan span, byte[] pixels, int from, int to, int firstPosition) {
        int bits = span.bits;
        for (int at = from, position = firstPosition; at < to; at++, position += span.step) {
            int index = (position >>> (32 - bits) << bits | (position & 0xFFFF) >> (16 - bits)) & 0xFFFF;
            pixels[at] = span.shadeRow[span.texels[index] & 0xFF];
        }
    }

    /**
     * Gives the same pixels as {@link #paintLargeTexture}, faster. It masks the top bits of both coordinates, and one
     * multiplication moves those of the low half up beside those of the high half.
     */
    private static void paintSmallTexture(
            RowSpan span, byte[] pixels, int from, int to, int firstPosition, boolean unshaded) {
        byte[] texels = span.texels;
        byte[] shadeRow = span.shadeRow;
        int step = span.step;
        int topBits = (((1 << span.bits) - 1) << (16 - span.bits)) * 0x10001;
        int gather = 1 + (1 << (16 - span.bits));
        int shift = 32 - 2 * span.bits;
        if (unshaded) {
            for (int at = from, position = firstPosition; at < to; at++, position += step) {
                pixels[at] = texels[((position & topBits) * gather) >>> shift];
            }
        } else {
            for (int at = from, position = firstPosition; at < to; at++, position += step) {
                pixels[at] = shadeRow[texels[((position & topBits) * gather) >>> shift] & 0xFF];
            }
        }
    }
}

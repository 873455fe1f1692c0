package trece.vga.mode8;

import static trece.vga.mode8.FixedPoint.div;
import static trece.vga.mode8.FixedPoint.fixed;
import static trece.vga.mode8.FixedPoint.mul;
import static trece.vga.mode8.FixedPoint.whole;

/** Cuts a sprite into slices, one for each column in which some of it is not yet hidden. A texel is one unit square. */
final class BillboardPainter {
    private final Mode8View view;
    private final Lighting lighting;
    private final SliceStack slices;

    BillboardPainter(Mode8View view, Lighting lighting, SliceStack slices) {
        this.view = view;
        this.lighting = lighting;
        this.slices = slices;
    }

    /** The fixed-point distance from a sprite's foot to its left edge. */
    static int reachLeft(Mode8Image image, boolean mirrored) {
        return fixed(mirrored ? image.width - image.footX : image.footX);
    }

    void paint(Piece piece, Billboard billboard, int window) {
        Mode8Image image = billboard.sprite(window);
        if (image == null) {
            return;
        }
        byte[] texels = image.spriteTexels();
        int scale = div(view.zoom, piece.firstDepth);
        int belowEye = view.eye - billboard.lift - fixed(image.footY);
        int top = fixed(view.horizon) + mul(scale, belowEye);
        int bottom = fixed(view.horizon) + mul(scale, belowEye + fixed(image.height));
        if (bottom <= 0 || top >= fixed(view.height)) {
            return;
        }
        int step = div(fixed(image.height), bottom - top);
        byte[] shadeRow = lighting.shadeRow(lighting.haze(piece.firstDepth));
        SliceStack.Kind kind = billboard.translucent ? SliceStack.Kind.TRANSLUCENT_SPRITE : SliceStack.Kind.SHADED;
        boolean mirrored = billboard.isMirrored(window);
        int cutOff = Math.max(0, piece.left.pastLeft + reachLeft(image, mirrored));

        for (int column = Math.max(piece.first, 0); column < Math.min(piece.last, view.width); column++) {
            int from = Math.max(view.openTop[column], whole(top));
            int to = Math.min(view.openBottom[column], whole(bottom));
            if (from < to) {
                int x = whole(cutOff + (column - piece.first) * piece.left.columnWidth);
                int offset = (mirrored ? image.width - 1 - x : x) * image.height;
                TexturedColumn slice = slices.push(kind);
                slice.setTexels(texels, offset, TexturedColumn.NO_WRAP, shadeRow);
                slice.setRows(view, column, from, to, mul(fixed(from + 1) - top, step), step);
            }
        }
    }
}

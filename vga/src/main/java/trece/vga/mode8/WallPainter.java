package trece.vga.mode8;

import static trece.vga.mode8.FixedPoint.div;
import static trece.vga.mode8.FixedPoint.fixed;
import static trece.vga.mode8.FixedPoint.mul;
import static trece.vga.mode8.FixedPoint.whole;

import org.jspecify.annotations.Nullable;

/**
 * Paints a wall column by column, with the floor and ceiling in front of it, and narrows each column's opening to what
 * can be seen through the wall.
 *
 * <p>From the top, a column of a two-sided wall shows the near sector's ceiling, the upper texture, the hole into the far
 * sector, the lower texture and the near floor. Four {@link Edge}s part them. A one-sided wall has only the outer two.
 */
final class WallPainter {
    /** An edge's row is in 18.14 fixed point. */
    private static final int EDGE_BITS = 14;

    /** A column of a wall texture repeats after at most 256 texels. */
    private static final int MAX_TEXEL_ROW = 255;

    private final Mode8View view;
    private final Lighting lighting;
    private final SkyPainter sky;
    private final SliceStack slices;
    private final FlatPainter.Run ceiling;
    private final FlatPainter.Run floor;
    private final TexturedColumn opaque = new TexturedColumn();

    private final Edge top = new Edge();
    private final Edge holeTop = new Edge();
    private final Edge holeBottom = new Edge();
    private final Edge bottom = new Edge();

    /** Pixels per unit at the piece's first column, and the growth per column. */
    private int scale;

    private int scaleStep;

    /** Whether either end is near enough for a unit to cover more than a pixel. */
    private boolean magnified;

    /** The fixed-point distance from the near ceiling to the near floor. */
    private int wallHeight;

    private int firstLevel;
    private int levelStep;

    /** What the parts of the current column share. They are worked out when the first of them needs a texture. */
    private boolean mapped;

    private int textureX;
    private int texelStep;
    private byte[] shadeRow = new byte[0];

    /** The line on the screen of one height along the wall. */
    private static final class Edge {
        int atFirstColumn;
        int step;

        /** Its fixed-point row in the current column. */
        int position;

        void moveTo(int columnsFromFirst) {
            position = atFirstColumn + columnsFromFirst * step;
        }

        int row() {
            return position >> EDGE_BITS;
        }

        /** The 16.16 distance from here down to the bottom of a row. */
        int distanceTo(int row) {
            return fixed(row + 1) - (position << 2);
        }
    }

    WallPainter(Mode8View view, Lighting lighting, SkyPainter sky, FlatPainter flats, SliceStack slices) {
        this.view = view;
        this.lighting = lighting;
        this.sky = sky;
        this.slices = slices;
        ceiling = flats.new Run();
        floor = flats.new Run();
    }

    /** Returns the sector behind the wall if some of it can be seen. */
    @Nullable
    Sector paint(Piece piece, Wall wall) {
        Sector near = piece.seenFromBehind && wall.back != null ? wall.back : wall.front;
        Sector far = piece.seenFromBehind ? wall.front : wall.back;
        begin(piece, wall, near);
        if (far != null) {
            beginHole(wall, near, far);
        }
        boolean farIsSeen = false;
        int end = Math.min(piece.last, view.width);
        for (int column = Math.max(piece.first, 0); column < end; column++) {
            if (view.openTop[column] >= view.openBottom[column]) {
                ceiling.clear(column);
                floor.clear(column);
                continue;
            }
            mapped = false;
            top.moveTo(column - piece.first);
            bottom.moveTo(column - piece.first);
            if (far == null) {
                paintOneSided(piece, wall, column);
            } else {
                farIsSeen |= paintTwoSided(piece, wall, far.ceiling - near.ceiling, column);
            }
        }
        ceiling.clear(end);
        floor.clear(end);
        return farIsSeen ? far : null;
    }

    private void begin(Piece piece, Wall wall, Sector near) {
        ceiling.begin(near, near.ceilingTexture);
        floor.begin(near, near.floorTexture);
        prepare(wall.middle);
        int columns = piece.last - piece.first;
        int lastScale = div(view.zoom, piece.lastDepth);
        scale = div(view.zoom, piece.firstDepth);
        scaleStep = (lastScale - scale) / columns;
        magnified = Math.max(scale, lastScale) > FixedPoint.ONE;
        wallHeight = belowEye(near.floor) - belowEye(near.ceiling);
        firstLevel = fixed(wall.dimness) + lighting.haze(piece.firstDepth);
        levelStep = lighting.hazeStep((piece.lastDepth - piece.firstDepth) / columns);
        place(top, near.ceiling);
        place(bottom, near.floor);
    }

    private void beginHole(Wall wall, Sector near, Sector far) {
        prepare(wall.upper);
        prepare(wall.lower);
        place(holeTop, far.ceiling >= near.ceiling ? near.ceiling : Math.max(far.ceiling, near.floor));
        place(holeBottom, far.floor <= near.floor ? near.floor : Math.min(far.floor, near.ceiling));
    }

    /** A texture is transposed now even if none of it turns out to be visible, and the program can tell. */
    private static void prepare(@Nullable Mode8Image texture) {
        if (texture != null) {
            texture.textureTexels();
        }
    }

    private void place(Edge edge, int height) {
        int drop = belowEye(height) >> 2;
        edge.atFirstColumn = (view.horizon << EDGE_BITS) + mul(scale, drop);
        edge.step = mul(scaleStep, drop);
    }

    /** Close up, DIV folds a distance of over 1024 into 512..1023, so that its edge does not overflow. */
    private int belowEye(int height) {
        int drop = view.eye - height;
        int size = Math.abs(drop);
        return magnified && size > fixed(1024) ? Integer.signum(drop) * (size % fixed(512) + fixed(512)) : drop;
    }

    private void paintOneSided(Piece piece, Wall wall, int column) {
        int openTop = view.openTop[column];
        int openBottom = view.openBottom[column];
        int from = (short) top.row();
        int to = (short) bottom.row();
        view.closedColumns++;
        if (from > openBottom && openTop >= view.horizon) {
            return;
        }
        from = Math.max(openTop, Math.min(from, openBottom));
        ceiling.set(column, openTop, from);
        if (to < openTop && openBottom <= view.horizon) {
            return;
        }
        to = Math.max(openTop, Math.min(to, openBottom));
        floor.set(column, to, openBottom);
        paintPart(piece, wall, wall.middle, column, from, to, top.distanceTo(from), 0);
        view.openTop[column] = to;
        view.openBottom[column] = from;
    }

    /** Returns whether the far sector shows in this column. */
    private boolean paintTwoSided(Piece piece, Wall wall, int ceilingRise, int column) {
        holeTop.moveTo(column - piece.first);
        holeBottom.moveTo(column - piece.first);
        int openTop = view.openTop[column];
        int openBottom = view.openBottom[column];
        int from = top.row();
        int holeFrom = holeTop.row();
        int holeTo = holeBottom.row();
        int to = bottom.row();

        if (from <= openTop) {
            ceiling.clear(column);
            from = openTop;
            if (holeFrom <= openTop) {
                holeFrom = openTop;
                holeTo = Math.max(holeTo, openTop);
            }
        } else {
            if (from > openBottom) {
                if (openTop >= view.horizon) {
                    narrow(wall, column, from, openTop, openBottom, to);
                    return false;
                }
                from = holeFrom = holeTo = to = openBottom;
            }
            if (from < view.horizon) {
                ceiling.set(column, openTop, from);
            }
        }

        if (to >= openBottom) {
            floor.clear(column);
            to = openBottom;
            if (holeTo >= openBottom) {
                holeTo = openBottom;
                holeFrom = Math.min(holeFrom, openBottom);
            }
        } else {
            if (to < openTop) {
                if (openBottom <= view.horizon) {
                    narrow(wall, column, from, openTop, openBottom, to);
                    return false;
                }
                from = holeFrom = holeTo = to = openTop;
            }
            if (to > view.horizon) {
                floor.set(column, to, openBottom);
            }
        }

        // The upper texture ends at the hole, so a door's face rises with it. DIV takes the width as 65536ths of a
        // texel.
        int upperShift = wall.upper == null ? 0 : ceilingRise - wall.upper.width;
        paintPart(piece, wall, wall.upper, column, from, holeFrom, top.distanceTo(from), upperShift);
        paintPart(piece, wall, wall.lower, column, holeTo, to, holeBottom.distanceTo(holeTo), 0);
        narrow(wall, column, from, holeFrom, holeTo, to);
        return holeFrom < holeTo && paintHole(piece, wall, column, holeFrom, holeTo);
    }

    /** Paints the middle texture of a two-sided wall, if it has one. Returns whether the far sector shows. */
    private boolean paintHole(Piece piece, Wall wall, int column, int from, int to) {
        if (wall.middle == null) {
            return true;
        }
        // DIV shifts the row as well as the edge here, which distorts the texture.
        int distance = (fixed(from + 1) - holeTop.position) << 2;
        if (!wall.isOpen() && !wall.isGlass()) {
            paintPart(piece, wall, wall.middle, column, from, to, distance, 0);
            return false;
        }
        map(piece, wall, column);
        TexturedColumn slice = slices.push(wall.isGlass() ? SliceStack.Kind.GLASS : SliceStack.Kind.SHADED);
        setTexels(slice, wall.middle);
        slice.setRows(view, column, from, to, mul(distance, texelStep) + fixed(wall.shiftDown), texelStep);
        return true;
    }

    /** Narrows a column's opening to the hole, or closes it if the wall is opaque. */
    private void narrow(Wall wall, int column, int from, int holeFrom, int holeTo, int to) {
        boolean seeThrough = wall.isOpen() || wall.isGlass();
        view.openTop[column] = seeThrough ? holeFrom : to;
        view.openBottom[column] = seeThrough ? holeTo : from;
        if (view.openTop[column] >= view.openBottom[column]) {
            view.closedColumns++;
        }
    }

    /**
     * Paints some rows with a texture, or with the sky if there is none.
     *
     * @param distance how far the first row is below the texture's origin, in fixed-point pixels
     * @param shift fixed-point texels to add to that
     */
    private void paintPart(
            Piece piece,
            Wall wall,
            @Nullable Mode8Image texture,
            int column,
            int from,
            int to,
            int distance,
            int shift) {
        if (from >= to) {
            return;
        }
        if (texture == null) {
            sky.paint(column, from, to);
        } else {
            sky.flushRows(from, to);
            map(piece, wall, column);
            setTexels(opaque, texture);
            int position = mul(distance, texelStep) + shift + fixed(wall.shiftDown);
            opaque.setRows(view, column, from, to, position, texelStep);
            opaque.paintOpaque(view.pixels, view.stride, lighting.isIdentity(shadeRow));
        }
    }

    private void map(Piece piece, Wall wall, int column) {
        if (mapped) {
            return;
        }
        mapped = true;
        // DIV samples a one-sided wall one texel further on, and a two-sided one a column further on.
        boolean oneSided = wall.back == null;
        int along = mul(piece.fractionAt(oneSided ? column : column + 1), wall.length);
        textureX = whole(along + fixed(wall.shiftAcross)) + (oneSided ? 1 : 0);
        texelStep = div(wallHeight, (bottom.position - top.position) << 2);
        shadeRow = lighting.shadeRow(firstLevel + (column - piece.first) * levelStep);
    }

    private void setTexels(TexturedColumn target, Mode8Image texture) {
        int offset = (textureX & (texture.height - 1)) * texture.width;
        target.setTexels(texture.textureTexels(), offset, (texture.width - 1) & MAX_TEXEL_ROW, shadeRow);
    }
}

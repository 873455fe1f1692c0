package trece.vga.mode8;

import org.jspecify.annotations.Nullable;
import trece.vga.format.WldFile;

/** A line between two vertices. Its front sector is on the right, going from start to end. */
public final class Wall {
    public final int number;
    public final Vertex start;
    public final Vertex end;
    public final Sector front;

    /** Null if the wall is one-sided. */
    public final @Nullable Sector back;

    /** The bits of {@link WldFile.WallRecord#kind}. */
    public final int kind;

    /** Fixed point. It is measured when the world is loaded, and stays the same if a vertex moves. */
    public int length;

    /** Shown above the opening between two sectors. */
    public @Nullable Mode8Image upper;

    /** Shown on a one-sided wall, or in the opening. */
    public @Nullable Mode8Image middle;

    /** Shown below the opening. */
    public @Nullable Mode8Image lower;

    /** From 0, fully lit, to 15, the ambient colour. */
    public int dimness;

    /** Texture offsets, in whole texels. */
    public int shiftAcross;

    public int shiftDown;

    long examinedInPass;

    /** Makes a wall and adds it to the walls of its sectors. */
    public Wall(int number, Vertex start, Vertex end, Sector front, @Nullable Sector back, int kind) {
        this.number = number;
        this.start = start;
        this.end = end;
        this.front = front;
        this.back = back;
        this.kind = kind;
        front.walls.add(this);
        if (back != null && back != front) {
            back.walls.add(this);
        }
    }

    /** Whether it can be seen through. */
    public boolean isOpen() {
        return (kind & WldFile.OPEN) != 0;
    }

    /** Whether it stops every body, whatever the heights of its sectors. */
    public boolean isSolid() {
        return back == null || (kind & WldFile.SOLID) != 0;
    }

    /** Whether its middle texture is translucent. */
    public boolean isGlass() {
        return (kind & WldFile.GLASS) != 0;
    }
}

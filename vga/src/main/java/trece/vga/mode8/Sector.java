package trece.vga.mode8;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An area with one floor height and one ceiling height, both fixed point. A missing texture shows the sky. */
public final class Sector {
    public final int number;

    /** Whether its textures move with the start of its first wall. */
    public final boolean anchored;

    /** Those that have it as their front or back, in the order of the file. */
    public final List<Wall> walls = new ArrayList<>();

    public int floor;
    public int ceiling;
    public @Nullable Mode8Image floorTexture;
    public @Nullable Mode8Image ceilingTexture;

    /** From 0, fully lit, to 15, the ambient colour. */
    public int dimness;

    /** The head of a linked list, which is the billboard that joined last. */
    @Nullable
    Billboard firstBillboard;

    long visitedInPass;

    /** During a visit: the index in {@link #walls} of the next one to examine. */
    int nextWall;

    public Sector(int number, boolean anchored) {
        this.number = number;
        this.anchored = anchored;
    }

    public @Nullable Billboard firstBillboard() {
        return firstBillboard;
    }
}

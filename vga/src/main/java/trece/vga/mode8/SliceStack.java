package trece.vga.mode8;

import java.util.Arrays;
import trece.vga.BlendTable;

/** The columns of sprites and of see-through walls. They are found from near to far, and painted last, from far to near. */
final class SliceStack {
    /** DIV drops every slice of a window after this many, so far sprites vanish in a crowd. */
    private static final int MAX_SLICES = 1919;

    enum Kind {
        SHADED,
        GLASS,
        TRANSLUCENT_SPRITE
    }

    /** The last one takes the slices that are dropped. */
    private final TexturedColumn[] slices = new TexturedColumn[MAX_SLICES + 1];

    private final Kind[] kinds = new Kind[MAX_SLICES];
    private int size;

    SliceStack() {
        Arrays.setAll(slices, i -> new TexturedColumn());
    }

    /** Returns the slice to fill. */
    TexturedColumn push(Kind kind) {
        if (size == MAX_SLICES) {
            return slices[MAX_SLICES];
        }
        kinds[size] = kind;
        return slices[size++];
    }

    /** Paints them all, which empties the stack. */
    void paint(Mode8View view, BlendTable blend) {
        while (size > 0) {
            TexturedColumn slice = slices[--size];
            if (kinds[size] == Kind.SHADED) {
                slice.paintMasked(view.pixels, view.stride);
            } else {
                slice.paintBlended(view.pixels, view.stride, blend.entries(), kinds[size] == Kind.TRANSLUCENT_SPRITE);
            }
        }
    }
}

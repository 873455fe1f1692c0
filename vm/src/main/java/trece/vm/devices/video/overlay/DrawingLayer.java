package trece.vm.devices.video.overlay;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import trece.vga.Bitmap;
import trece.vga.BlendTable;
import trece.vga.Palette;
import trece.vga.raster.Pen;
import trece.vga.raster.Rect;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.video.screen.ArgumentChecks;
import trece.vm.devices.video.screen.Regions;

/** The lines, rectangles and ellipses on the screen. A drawing's id is twice its slot plus one. */
public final class DrawingLayer implements Stateful {
    private static final int SLOTS = 256;
    private static final int ALL_DRAWING = -1;

    private static final int FREE = 0;
    private static final int LINE = 1;
    private static final int RECTANGLE = 2;
    private static final int FILLED_RECTANGLE = 3;
    private static final int FILLED_ELLIPSE = 5;

    private final ArgumentChecks checks;
    private final Regions regions;
    private final Pen pen;
    private final Drawing[] drawings = new Drawing[SLOTS];
    private final Rect clip = new Rect();

    private static final class Drawing {
        int kind = FREE;
        int region;
        int colour;
        int opacity;
        int x0;
        int y0;
        int x1;
        int y1;

        void set(int colour, int opacity, int x0, int y0, int x1, int y1) {
            this.colour = colour;
            this.opacity = opacity;
            this.x0 = x0;
            this.y0 = y0;
            this.x1 = x1;
            this.y1 = y1;
        }

        boolean intersects(Rect rect) {
            return Math.min(x0, x1) < rect.right()
                    && Math.max(x0, x1) >= rect.left()
                    && Math.min(y0, y1) < rect.bottom()
                    && Math.max(y0, y1) >= rect.top();
        }

        void paint(Pen pen) {
            switch (kind) {
                case LINE -> pen.line(x0, y0, x1, y1);
                case RECTANGLE -> pen.rectangle(x0, y0, x1, y1);
                case FILLED_RECTANGLE -> pen.filledRectangle(x0, y0, x1, y1);
                default -> pen.ellipse(x0, y0, x1, y1, kind == FILLED_ELLIPSE);
            }
        }
    }

    public DrawingLayer(FaultHandler faults, Regions regions, BlendTable blend) {
        checks = new ArgumentChecks(faults);
        this.regions = regions;
        pen = new Pen(blend);
        for (int slot = 0; slot < SLOTS; slot++) {
            drawings[slot] = new Drawing();
        }
    }

    public void paint(Bitmap dest) {
        for (Drawing drawing : drawings) {
            if (drawing.kind != FREE && drawing.intersects(regions.get(drawing.region, clip))) {
                pen.configure(dest, clip, drawing.colour, drawing.opacity);
                drawing.paint(pen);
            }
        }
    }

    @Builtin(
            name = "draw",
            origin = DIV2,
            doc = "Shows a shape until it is deleted, and returns its id. Kinds: 1 line, 2 rectangle, 3 filled"
                    + " rectangle, 4 ellipse, 5 filled ellipse. Opacity is 0 to 15 (opaque).")
    public int draw(int kind, int colour, int opacity, int region, int x0, int y0, int x1, int y1) {
        int slot = 0;
        while (slot < SLOTS && drawings[slot].kind != FREE) {
            slot++;
        }
        if (slot == SLOTS) {
            return checks.faults().raise(DivError.NO_FREE_DRAWING, "at most " + SLOTS + "; delete_draw frees them");
        }
        boolean valid = checks.within(kind, LINE, FILLED_ELLIPSE, DivError.BAD_DRAWING_KIND);
        valid &= checkColourAndOpacity(colour, opacity);
        valid &= regions.check(region);
        if (!valid) {
            return 0;
        }
        drawings[slot].kind = kind;
        drawings[slot].region = region;
        drawings[slot].set(colour, opacity, x0, y0, x1, y1);
        return 2 * slot + 1;
    }

    @Builtin(name = "move_draw", origin = DIV2, doc = "Changes a drawing's colour, opacity and corners. Returns 0.")
    public int moveDraw(int id, int colour, int opacity, int x0, int y0, int x1, int y1) {
        if (!checkId(id)) {
            return 0;
        }
        if (checkColourAndOpacity(colour, opacity)) {
            drawings[id / 2].set(colour, opacity, x0, y0, x1, y1);
        } else {
            drawings[id / 2].kind = FREE;
        }
        return 0;
    }

    @Builtin(name = "delete_draw", origin = DIV2, doc = "Deletes a drawing, or all of them if the id is all_drawing.")
    public int deleteDraw(int id) {
        if (id == ALL_DRAWING) {
            for (Drawing drawing : drawings) {
                drawing.kind = FREE;
            }
        } else if (checkId(id)) {
            drawings[id / 2].kind = FREE;
        } else {
            return 0;
        }
        return id;
    }

    private boolean checkId(int id) {
        boolean live = id % 2 == 1 && id / 2 < SLOTS && drawings[id / 2].kind != FREE;
        return checks.that(live, DivError.NO_SUCH_DRAWING, id);
    }

    /** Validates a colour and an opacity. Raises both errors if both are invalid. */
    private boolean checkColourAndOpacity(int colour, int opacity) {
        boolean validColour = checks.within(colour, 0, Palette.COLOURS - 1, DivError.BAD_COLOUR);
        return checks.within(opacity, 0, Pen.OPAQUE, DivError.BAD_OPACITY) && validColour;
    }

    @Override
    public void save(StateWriter out) {
        for (Drawing drawing : drawings) {
            out.putInt(drawing.kind);
            if (drawing.kind != FREE) {
                out.putInt(drawing.region);
                out.putInt(drawing.colour);
                out.putInt(drawing.opacity);
                out.putInt(drawing.x0);
                out.putInt(drawing.y0);
                out.putInt(drawing.x1);
                out.putInt(drawing.y1);
            }
        }
    }

    @Override
    public void load(StateReader in) {
        for (Drawing drawing : drawings) {
            drawing.kind = in.getInt(FREE, FILLED_ELLIPSE);
            if (drawing.kind != FREE) {
                drawing.region = in.getInt(0, Regions.COUNT - 1);
                int colour = in.getInt(0, Palette.COLOURS - 1);
                drawing.set(colour, in.getInt(0, Pen.OPAQUE), in.getInt(), in.getInt(), in.getInt(), in.getInt());
            }
        }
    }
}

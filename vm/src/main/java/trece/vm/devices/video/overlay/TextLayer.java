package trece.vm.devices.video.overlay;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import java.util.List;
import trece.vga.Bitmap;
import trece.vga.Font;
import trece.vga.Graphic;
import trece.vga.Point;
import trece.vga.raster.Rect;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Argument;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.video.graphic.GraphicStore;
import trece.vm.devices.video.screen.ArgumentChecks;

/** The texts on the screen. Each keeps the address of its string or number, and reads it whenever it is painted. */
public final class TextLayer implements Stateful {
    private static final int LAST_ID = 255;
    private static final int ALL_TEXT = 0;

    /** An alignment is {@code 3 * row + column}, where 0 is the top or left, 1 the middle and 2 the far side. */
    private static final int LAST_ALIGNMENT = 8;

    /** A value of {@code font}: the slot holds no text. */
    private static final int FREE = -1;

    /** A value of {@code font}: the font was unloaded. The text stays hidden even if another font gets its number. */
    private static final int HIDDEN = -2;

    private final MachineContext context;
    private final ArgumentChecks checks;
    private final FontStore fonts;
    private final GraphicStore store;
    private final Text[] texts = new Text[LAST_ID + 1];
    private final TextCharBuffer line;
    private final Rect clip = new Rect();

    private static final class Text {
        int font = FREE;
        int x;
        int y;
        int alignment;
        int address;
        boolean isNumber;
    }

    public TextLayer(MachineContext context, FontStore fonts, GraphicStore store) {
        this.context = context;
        checks = new ArgumentChecks(context.faults());
        this.fonts = fonts;
        this.store = store;
        line = new TextCharBuffer(context.memory());
        for (int id = 0; id <= LAST_ID; id++) {
            texts[id] = new Text();
        }
    }

    public void paint(Bitmap dest) {
        clip.setToBounds(dest);
        boolean first = true;
        for (Text text : texts) {
            if (text.font != FREE && first) {
                context.temporaries().clear();
                first = false;
            }
            if (text.font >= 0) {
                paint(text, dest);
            }
        }
    }

    @Builtin(
            name = "write",
            doc = "Shows a string until it is deleted, and returns the text's id. The alignment is 0 (top left)"
                    + " through 4 (centre) to 8 (bottom right).")
    public int write(int font, int x, int y, int alignment, @Argument(Argument.Role.RETAINED_STRING) int text) {
        return add(font, x, y, alignment, text, false);
    }

    @Builtin(
            name = "write_int",
            doc = "As write, for the int at an address. The text is updated every frame from the variable.")
    public int writeInt(int font, int x, int y, int alignment, @Argument(Argument.Role.RETAINED_ADDRESS) int offset) {
        return add(font, x, y, alignment, offset, true);
    }

    @Builtin(name = "move_text", doc = "Moves a text to (x, y).")
    public int moveText(int id, int x, int y) {
        if (checkId(id)) {
            texts[id].x = x;
            texts[id].y = y;
        }
        return id;
    }

    @Builtin(name = "delete_text", doc = "Deletes a text, or all of them if the id is all_text.")
    public int deleteText(int id) {
        if (id == ALL_TEXT) {
            for (Text text : texts) {
                text.font = FREE;
            }
        } else if (checkId(id)) {
            texts[id].font = FREE;
        }
        return id;
    }

    @Builtin(name = "unload_fnt", doc = "Frees a font, and hides the texts that use it.")
    public int unloadFnt(int font) {
        if (fonts.unload(font)) {
            for (Text text : texts) {
                text.font = text.font == font ? HIDDEN : text.font;
            }
        }
        return font;
    }

    @Builtin(
            name = "write_in_map",
            origin = DIV2,
            doc = "Makes a graphic of a string in file 0, and returns its code. The alignment sets the"
                    + " graphic's centre.")
    public int writeInMap(int font, int text, int alignment) {
        if (!checkFont(font) || !checkAlignment(alignment)) {
            return font;
        }
        checkAddress(text);
        line.readString(text);
        Font loadedFont = fonts.use(font);
        int width = line.width(loadedFont);
        int height = loadedFont.lineHeight();
        if (!store.hasRoomForLoose(Math.max(width, 1L) * Math.max(height, 1), "the text's map")) {
            return 0;
        }
        context.watchdog().charge(width * height);
        Bitmap bitmap = new Bitmap(width, height);
        line.paint(loadedFont, 0, 0, bitmap, clip.setToBounds(bitmap));
        int centreX = Math.min(width * (alignment % 3) / 2, width - 1);
        int centreY = Math.min(height * (alignment / 3) / 2, height - 1);
        return store.addLoose(new Graphic(bitmap, List.of(new Point(centreX, centreY))));
    }

    private int add(int font, int x, int y, int alignment, int address, boolean isNumber) {
        int usedFont = checkFont(font) ? font : 0;
        int id = slotFor(x, y, alignment);
        if (id > LAST_ID) {
            return context.faults().raise(DivError.NO_FREE_TEXT, "at most " + LAST_ID + "; delete_text frees them");
        }
        checkAddress(address);
        Text text = texts[id];
        text.alignment = checkAlignment(alignment) ? alignment : 0;
        text.font = usedFont;
        text.x = x;
        text.y = y;
        text.address = address;
        text.isNumber = isNumber;
        return id;
    }

    /**
     * Returns the first slot that is free or holds a text at the same position and alignment. As in DIV, slot 1 never
     * matches.
     */
    private int slotFor(int x, int y, int alignment) {
        int id = 1;
        for (; id <= LAST_ID; id++) {
            Text text = texts[id];
            if (text.font == FREE || (id > 1 && text.x == x && text.y == y && text.alignment == alignment)) {
                break;
            }
        }
        context.watchdog().charge(id);
        return id;
    }

    private void paint(Text text, Bitmap dest) {
        Font font = fonts.use(text.font);
        int top = text.y - font.lineHeight() * (text.alignment / 3) / 2;
        if (top >= dest.height() || top + font.lineHeight() <= 0) {
            return;
        }
        if (text.isNumber) {
            line.readInt(text.address);
        } else {
            line.readString(text.address);
        }
        line.paint(font, text.x - line.width(font) * (text.alignment % 3) / 2, top, dest, clip);
    }

    private boolean checkId(int id) {
        return checks.within(id, 1, LAST_ID, DivError.NO_SUCH_TEXT);
    }

    private boolean checkFont(int font) {
        return checks.that(fonts.isLoaded(font), DivError.NO_SUCH_FONT, font);
    }

    private boolean checkAlignment(int alignment) {
        return checks.within(alignment, 0, LAST_ALIGNMENT, DivError.BAD_ALIGNMENT);
    }

    /** Reports a bad address at the call, where the error has a source line, rather than when the text is painted. */
    private void checkAddress(int address) {
        if (!context.memory().contains(address, 1)) {
            context.memory().outside(address);
        }
    }

    @Override
    public void save(StateWriter out) {
        for (int id = 1; id <= LAST_ID; id++) {
            Text text = texts[id];
            out.putInt(text.font);
            if (text.font != FREE) {
                out.putInt(text.x);
                out.putInt(text.y);
                out.putInt(text.alignment);
                out.putInt(text.address);
                out.putBoolean(text.isNumber);
            }
        }
    }

    @Override
    public void load(StateReader in) {
        for (int id = 1; id <= LAST_ID; id++) {
            Text text = texts[id];
            text.font = in.getInt(HIDDEN, FontStore.COUNT - 1);
            if (text.font != FREE) {
                text.x = in.getInt();
                text.y = in.getInt();
                text.alignment = in.getInt(0, LAST_ALIGNMENT);
                text.address = in.getInt();
                text.isNumber = in.getBoolean();
            }
        }
    }
}

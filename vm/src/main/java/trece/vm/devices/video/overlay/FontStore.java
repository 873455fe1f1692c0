package trece.vm.devices.video.overlay;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vga.Font;
import trece.vga.Glyph;
import trece.vga.Palette;
import trece.vga.format.FntFile;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.video.asset.AssetLoader;
import trece.vm.devices.video.asset.BitmapSerializer;
import trece.vm.devices.video.asset.PixelBudget;
import trece.vm.devices.video.palette.BasePalette;
import trece.vm.devices.video.palette.PaletteSelector;

/** The loaded fonts, by number. Font 0 is the system font. */
public final class FontStore implements Stateful {
    static final int COUNT = 32;

    private final MachineContext context;
    private final AssetLoader files;
    private final PixelBudget budget;
    private final BasePalette colours;
    private final PaletteSelector choice;
    private final @Nullable Loaded[] fonts = new Loaded[COUNT];

    /** @param palette its file's, until it is settled for good whether the font is adapted to another */
    private record Loaded(Font font, @Nullable Palette palette) {}

    public FontStore(
            MachineContext context,
            AssetLoader files,
            PixelBudget budget,
            BasePalette colours,
            PaletteSelector choice) {
        this.context = context;
        this.files = files;
        this.budget = budget;
        this.colours = colours;
        this.choice = choice;
    }

    @Builtin(name = "load_fnt", doc = "Loads a font and returns its number, from 1.")
    public int loadFnt(int name) {
        String fileName = context.memory().name(name);
        int number = 1;
        while (isLoaded(number)) {
            number++;
        }
        if (number == COUNT) {
            return context.faults().raise(DivError.NO_FREE_FONT, fileName);
        }
        FntFile fnt = files.load(AssetLoader.Kind.FONT, fileName, FntFile::read);
        if (fnt == null || !budget.hasRoom(PixelBudget.sizeOf(fnt.font()), fileName)) {
            return 0;
        }
        put(number, new Loaded(fnt.font(), fnt.palette()));
        if (choice.isForced()) {
            settle(number);
        }
        return number;
    }

    boolean isLoaded(int number) {
        return number == 0 || (number > 0 && number < COUNT && fonts[number] != null);
    }

    /** Frees a font, and says whether there was one to free. */
    boolean unload(int number) {
        boolean loaded = number != 0 && isLoaded(number);
        if (loaded) {
            put(number, null);
        }
        return loaded;
    }

    /** A font that is loaded, ready to write with. */
    Font use(int number) {
        settle(number);
        Loaded loaded = fonts[number];
        return loaded == null ? colours.systemFont().font() : loaded.font();
    }

    /** The first time that a font is met under another palette, it is adapted if that is forced, or else never. */
    private void settle(int number) {
        Loaded loaded = fonts[number];
        if (loaded == null || loaded.palette() == null || !colours.isForeign(loaded.palette())) {
            return;
        }
        if (choice.isForced()) {
            choice.adapt(
                    loaded.palette(),
                    loaded.font().glyphs().stream().map(Glyph::bitmap).toList());
        }
        fonts[number] = new Loaded(loaded.font(), null);
    }

    private void put(int number, @Nullable Loaded loaded) {
        budget.add(sizeOf(loaded) - sizeOf(fonts[number]));
        fonts[number] = loaded;
    }

    private static long sizeOf(@Nullable Loaded loaded) {
        return loaded == null ? 0 : PixelBudget.sizeOf(loaded.font());
    }

    @Override
    public void save(StateWriter out) {
        for (int number = 1; number < COUNT; number++) {
            Loaded loaded = fonts[number];
            out.putBoolean(loaded != null);
            if (loaded != null) {
                saveFont(out, loaded);
            }
        }
    }

    @Override
    public void load(StateReader in) {
        for (int number = 1; number < COUNT; number++) {
            put(number, in.getBoolean() ? loadFont(in) : null);
        }
    }

    private static void saveFont(StateWriter out, Loaded loaded) {
        for (Glyph glyph : loaded.font().glyphs()) {
            BitmapSerializer.saveBitmap(out, glyph.bitmap());
            out.putInt(glyph.yOffset());
        }
        out.putBoolean(loaded.palette() != null);
        if (loaded.palette() != null) {
            out.putBytes(loaded.palette().channels());
        }
    }

    private static Loaded loadFont(StateReader in) {
        List<Glyph> glyphs = new ArrayList<>();
        for (int character = 0; character < Font.CHARACTERS; character++) {
            glyphs.add(new Glyph(BitmapSerializer.loadBitmap(in), in.getInt()));
        }
        Palette palette = in.getBoolean() ? new Palette() : null;
        if (palette != null) {
            in.getBytes(palette.channels());
        }
        return new Loaded(new Font(glyphs), palette);
    }
}

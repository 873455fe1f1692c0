package trece.vm.devices.video.overlay;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vga.Font;
import trece.vga.Glyph;
import trece.vga.Palette;
import trece.vga.format.FntFile;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Argument;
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
    private final AssetLoader loader;
    private final PixelBudget budget;
    private final BasePalette basePalette;
    private final PaletteSelector selector;
    private final @Nullable LoadedFont[] fonts = new LoadedFont[COUNT];

    /**
     * @param palette the font file's palette; null once {@link #resolvePalette} has decided whether to remap the font
     */
    private record LoadedFont(Font font, @Nullable Palette palette) {}

    public FontStore(
            MachineContext context,
            AssetLoader loader,
            PixelBudget budget,
            BasePalette basePalette,
            PaletteSelector selector) {
        this.context = context;
        this.loader = loader;
        this.budget = budget;
        this.basePalette = basePalette;
        this.selector = selector;
    }

    @Builtin(name = "load_fnt", doc = "Loads a font and returns its number, from 1.")
    public int loadFnt(@Argument(Argument.Role.ASSET_NAME) int name) {
        String fileName = context.memory().name(name);
        int number = 1;
        while (isLoaded(number)) {
            number++;
        }
        if (number == COUNT) {
            return context.faults().raise(DivError.NO_FREE_FONT, fileName);
        }
        FntFile fnt = loader.load(AssetLoader.Kind.FONT, fileName, FntFile::read);
        if (fnt == null || !budget.hasRoom(PixelBudget.sizeOf(fnt.font()), fileName)) {
            return 0;
        }
        put(number, new LoadedFont(fnt.font(), fnt.palette()));
        if (selector.isForced()) {
            resolvePalette(number);
        }
        return number;
    }

    boolean isLoaded(int number) {
        return number == 0 || (number > 0 && number < COUNT && fonts[number] != null);
    }

    /** Frees a font. Returns false if it was not loaded. */
    boolean unload(int number) {
        boolean loaded = number != 0 && isLoaded(number);
        if (loaded) {
            put(number, null);
        }
        return loaded;
    }

    /** Returns a loaded font, remapped first if that is due. */
    Font use(int number) {
        resolvePalette(number);
        LoadedFont loaded = fonts[number];
        return loaded == null ? basePalette.systemFont().font() : loaded.font();
    }

    /**
     * On a font's first use under a different palette, remaps it if a palette is forced. It is never remapped later.
     */
    private void resolvePalette(int number) {
        LoadedFont loaded = fonts[number];
        if (loaded == null || loaded.palette() == null || !basePalette.differsFromInstalled(loaded.palette())) {
            return;
        }
        if (selector.isForced()) {
            selector.remapToBase(
                    loaded.palette(),
                    loaded.font().glyphs().stream().map(Glyph::bitmap).toList());
        }
        fonts[number] = new LoadedFont(loaded.font(), null);
    }

    private void put(int number, @Nullable LoadedFont loaded) {
        budget.add(sizeOf(loaded) - sizeOf(fonts[number]));
        fonts[number] = loaded;
    }

    private static long sizeOf(@Nullable LoadedFont loaded) {
        return loaded == null ? 0 : PixelBudget.sizeOf(loaded.font());
    }

    @Override
    public void save(StateWriter out) {
        for (int number = 1; number < COUNT; number++) {
            LoadedFont loaded = fonts[number];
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

    private static void saveFont(StateWriter out, LoadedFont loaded) {
        for (Glyph glyph : loaded.font().glyphs()) {
            BitmapSerializer.saveBitmap(out, glyph.bitmap());
            out.putInt(glyph.yOffset());
        }
        out.putBoolean(loaded.palette() != null);
        if (loaded.palette() != null) {
            out.putBytes(loaded.palette().channels());
        }
    }

    private static LoadedFont loadFont(StateReader in) {
        List<Glyph> glyphs = new ArrayList<>();
        for (int character = 0; character < Font.CHARACTERS; character++) {
            glyphs.add(new Glyph(BitmapSerializer.loadBitmap(in), in.getInt()));
        }
        Palette palette = in.getBoolean() ? new Palette() : null;
        if (palette != null) {
            in.getBytes(palette.channels());
        }
        return new LoadedFont(new Font(glyphs), palette);
    }
}

package trece.vm.devices.video.palette;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import java.util.List;
import java.util.Locale;
import trece.vga.Bitmap;
import trece.vga.Palette;
import trece.vga.SystemAssets;
import trece.vga.format.PalFile;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.video.asset.AssetLoader;

/** Decides which file's palette the console uses, and whether the images of other files are adapted to it. */
public final class PaletteSelector implements Stateful {
    /** These came with DIV, so many programs load them without shipping them. */
    private static final List<String> STOCK_PALETTES = List.of("div.pal", "div2.pal");

    private final MachineContext context;
    private final AssetLoader files;
    private final BasePalette colours;
    private boolean chosen;
    private boolean forced;
    private boolean warnedOfStandIn;

    public PaletteSelector(MachineContext context, AssetLoader files, BasePalette colours) {
        this.context = context;
        this.files = files;
        this.colours = colours;
    }

    public boolean isForced() {
        return forced;
    }

    /** Graphics with this palette were loaded. The program's first file chooses; a forced palette adapts them. */
    public void onGraphicsLoaded(Palette palette, List<? extends Bitmap> images) {
        if (!chosen) {
            colours.switchTo(palette);
            chosen = true;
        } else if (forced && colours.isForeign(palette)) {
            adapt(palette, images);
        }
    }

    /** Changes the indexes of images that were made for another palette to the nearest in this one. */
    public void adapt(Palette palette, List<? extends Bitmap> images) {
        byte[] table = colours.base().translationFrom(palette, colours.ink());
        for (Bitmap image : images) {
            image.remap(table);
        }
    }

    /** Shows an animation's palette at once, even while another is forced. */
    public void applyAnimationPalette(Palette palette) {
        colours.install(palette);
        colours.fader().showUnfaded();
        chosen = true;
    }

    @Builtin(name = "load_pal", doc = "Fades in the palette of a PAL, FPG, MAP, FNT, PCX or PNG file. Returns 1.")
    public int loadPal(int name) {
        String fileName = context.memory().name(name);
        if (forced) {
            return context.faults().raise(DivError.PALETTE_FORCED, fileName + "; call force_pal(0) first");
        }
        Palette palette = needsStandIn(fileName)
                ? standIn(fileName)
                : files.load(AssetLoader.Kind.PALETTE, fileName, (file, warnings) -> PalFile.read(file));
        if (palette == null) {
            return 0;
        }
        colours.switchTo(palette);
        chosen = true;
        return 1;
    }

    @Builtin(
            name = "force_pal",
            origin = DIV2,
            doc = "Loads a palette, and adapts to it the graphics and fonts that are loaded from now on. 0 stops that.")
    public int forcePal(int name) {
        forced = false;
        forced = name != 0 && loadPal(name) != 0;
        return forced ? 1 : 0;
    }

    private boolean needsStandIn(String name) {
        int folderEnd = Math.max(name.lastIndexOf('\\'), name.lastIndexOf('/'));
        return STOCK_PALETTES.contains(name.substring(folderEnd + 1).toLowerCase(Locale.ROOT))
                && context.disk().load(name) == null;
    }

    private Palette standIn(String name) {
        if (!warnedOfStandIn) {
            context.host().warn(name + " came with DIV and is missing, so the system palette stands in for it");
            warnedOfStandIn = true;
        }
        return SystemAssets.palette();
    }

    @Override
    public void save(StateWriter out) {
        out.putBoolean(chosen);
        out.putBoolean(forced);
    }

    @Override
    public void load(StateReader in) {
        chosen = in.getBoolean();
        forced = in.getBoolean();
    }
}

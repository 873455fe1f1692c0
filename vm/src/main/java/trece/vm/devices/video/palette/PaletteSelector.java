package trece.vm.devices.video.palette;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import trece.vga.ArgbImage;
import trece.vga.Bitmap;
import trece.vga.Palette;
import trece.vga.SystemAssets;
import trece.vga.format.PalFile;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Argument;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.video.asset.AssetLoader;

/**
 * Decides which file's palette becomes the base palette, and whether other files' images are remapped to it. DIV's
 * rules:
 *
 * <ul>
 *   <li>The first FPG or map that is loaded sets the palette, unless {@code load_pal} or an animation has already set
 *       one. Later graphics keep their indexes, and so show in the wrong colours if their palette differs.
 *   <li>{@code load_pal} always sets the palette, and remaps nothing.
 *   <li>{@code force_pal} sets the palette and locks it. Until {@code force_pal(0)}, graphics and fonts with another
 *       palette are remapped to it as they are loaded, and {@code load_pal} is an error.
 *   <li>An FLI or FLC sets the palette at once and without a fade, even while one is forced.
 * </ul>
 */
public final class PaletteSelector implements Stateful {
    /** These came with DIV, so many programs load them without shipping them. */
    private static final List<String> STOCK_PALETTES = List.of("div.pal", "div2.pal");

    private final MachineContext context;
    private final AssetLoader loader;
    private final BasePalette basePalette;
    private final PngColourWarnings pngWarnings;
    private boolean chosen;
    private boolean forced;
    private boolean warnedOfFallback;

    public PaletteSelector(MachineContext context, AssetLoader loader, BasePalette basePalette) {
        this.context = context;
        this.loader = loader;
        this.basePalette = basePalette;
        pngWarnings = new PngColourWarnings(context.host());
    }

    public boolean isForced() {
        return forced;
    }

    /** Applies the rules to newly loaded graphics and their file's palette. */
    public void onGraphicsLoaded(String fileName, boolean isPng, Palette palette, List<? extends Bitmap> images) {
        if (!chosen) {
            choose(fileName, isPng, palette);
        } else if (forced && (isPng ? !isInstalled(palette) : basePalette.differsFromInstalled(palette))) {
            remapToBase(palette, images);
        } else if (!forced) {
            pngWarnings.onIndexesKept(
                    fileName, isPng, images, palette, basePalette.blend().palette());
        }
    }

    /** Reduces a true-colour PNG to the base palette. */
    public Bitmap reduce(String fileName, ArgbImage png) {
        Bitmap bitmap = png.reducedTo(basePalette.base(), basePalette.ink());
        if (!forced) {
            pngWarnings.onReduced(fileName, png, bitmap, basePalette.base(), chosen);
        }
        return bitmap;
    }

    /** DIV's fingerprint sees only the last colours, which are black in every PNG with a short palette. */
    private boolean isInstalled(Palette palette) {
        return Arrays.equals(palette.channels(), basePalette.blend().palette().channels());
    }

    private void choose(String fileName, boolean byLoadingPng, Palette palette) {
        pngWarnings.onPaletteChosen(fileName, byLoadingPng, basePalette.base(), palette);
        basePalette.switchTo(palette);
        chosen = true;
    }

    /** Remaps images that were made for another palette to the nearest colours of the base palette. */
    public void remapToBase(Palette palette, List<? extends Bitmap> images) {
        byte[] table = basePalette.base().translationFrom(palette, basePalette.ink());
        for (Bitmap image : images) {
            image.remap(table);
        }
    }

    /** Shows an animation's palette at once, even while another is forced. */
    public void applyAnimationPalette(Palette palette) {
        basePalette.install(palette);
        basePalette.fader().showUnfaded();
        chosen = true;
    }

    @Builtin(
            name = "load_pal",
            doc = "Fades in the palette of a PAL, FPG, MAP, FNT, PCX or indexed PNG file, and returns 1. A"
                    + " true-colour PNG has no palette, and is an error.")
    public int loadPal(@Argument(Argument.Role.ASSET_NAME) int name) {
        String fileName = context.memory().name(name);
        if (forced) {
            return context.faults().raise(DivError.PALETTE_FORCED, fileName + "; call force_pal(0) first");
        }
        Palette palette = needsFallback(fileName)
                ? fallback(fileName)
                : loader.load(AssetLoader.Kind.PALETTE, fileName, (file, warnings) -> PalFile.read(file));
        if (palette == null) {
            return 0;
        }
        choose(fileName, false, palette);
        return 1;
    }

    @Builtin(
            name = "force_pal",
            origin = DIV2,
            doc = "Loads a palette, and remaps to it the graphics and fonts that are loaded from now on."
                    + " force_pal(0) stops the remapping.")
    public int forcePal(@Argument(Argument.Role.ASSET_NAME) int name) {
        forced = false;
        forced = name != 0 && loadPal(name) != 0;
        return forced ? 1 : 0;
    }

    private boolean needsFallback(String name) {
        int folderEnd = Math.max(name.lastIndexOf('\\'), name.lastIndexOf('/'));
        return STOCK_PALETTES.contains(name.substring(folderEnd + 1).toLowerCase(Locale.ROOT))
                && context.disk().findAsset(name) == null;
    }

    private Palette fallback(String name) {
        if (!warnedOfFallback) {
            context.host().warn(name + " came with DIV and is missing, so the system palette is used instead");
            warnedOfFallback = true;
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

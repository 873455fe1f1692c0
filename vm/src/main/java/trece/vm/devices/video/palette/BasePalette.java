package trece.vm.devices.video.palette;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import java.util.Arrays;
import trece.vga.BlendTable;
import trece.vga.Palette;
import trece.vga.SystemAssets;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.builtin.BuiltinGroup;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/**
 * The base palette (the colours before fading), and the data derived from it when a palette is installed: the blend
 * table and the system font's colours. {@code set_color} and {@code roll_palette} change it without installing it.
 */
public final class BasePalette implements Stateful {
    /** The fuel charged for an install, which covers rebuilding the blend table. */
    private static final int FUEL_PER_INSTALL = 500_000;

    private static final int FUEL_PER_SEARCH = 500;
    private static final int LAST_INDEX = Palette.COLOURS - 1;

    @BuiltinGroup
    private final Fader fader;

    private final MachineContext context;
    private final Palette base = new Palette();
    private final BlendTable blend = new BlendTable();
    private final SystemFont systemFont = new SystemFont();
    private final byte[] rolled = new byte[Palette.BYTES];

    /**
     * Whether a module has the blend table's array. If so, it is rebuilt eagerly, and saved with the module's edits.
     */
    private boolean blendIsShared;

    public BasePalette(MachineContext context) {
        this.context = context;
        fader = new Fader(context, base);
        base.copyFrom(SystemAssets.palette());
        updateDerived();
    }

    public Palette base() {
        return base;
    }

    public Fader fader() {
        return fader;
    }

    public BlendTable blend() {
        return blend;
    }

    public SystemFont systemFont() {
        return systemFont;
    }

    /** Returns the blend table's array, for a module to keep and edit. */
    public byte[] shareBlendTable() {
        blendIsShared = true;
        return blend.entries();
    }

    public boolean isBlendTableShared() {
        return blendIsShared;
    }

    /** See {@code VideoDevice.offerPaletteToModules}. */
    public void offerToModules(boolean countsEarlierEdits) {
        byte[] before = countsEarlierEdits
                ? blend.palette().channels()
                : base.channels().clone();
        context.hooks().paletteLoaded();
        if (!Arrays.equals(base.channels(), before)) {
            updateDerived();
        }
    }

    /** The index of the system font's letters, which nearest-colour searches exclude. */
    public int ink() {
        return systemFont.ink();
    }

    /** Whether a file's palette differs from the one last installed, by DIV's {@link Palette#fingerprint}. */
    public boolean differsFromInstalled(Palette palette) {
        return palette.fingerprint() != blend.palette().fingerprint();
    }

    /** Blacks out the screen, installs a palette and fades in. Does nothing if it is the base palette already. */
    void switchTo(Palette palette) {
        if (Arrays.equals(palette.channels(), base.channels())) {
            return;
        }
        if (fader.isFadingToBlack()) {
            install(palette);
            fader.step();
        } else {
            fader.fadeOff();
            install(palette);
            fader.fadeOn();
        }
    }

    void install(Palette palette) {
        context.watchdog().charge(FUEL_PER_INSTALL);
        base.copyFrom(palette);
        context.hooks().paletteLoaded();
        updateDerived();
    }

    @Builtin(name = "set_color", origin = DIV2, doc = "Sets one colour of the palette; each channel is 0 to 63.")
    public int setColor(int index, int red, int green, int blue) {
        base.set(Math.abs(index) & LAST_INDEX, channel(red), channel(green), channel(blue));
        fader.markDirty();
        return index;
    }

    @Builtin(
            name = "roll_palette",
            doc = "Rotates `count` colours of the palette, starting at `first`, by `shift` places.")
    public int rollPalette(int first, int count, int shift) {
        int start = Math.abs(first) & LAST_INDEX;
        int length = (int) Math.min(Math.abs((long) count), Palette.COLOURS - start);
        if (length > 0) {
            int moved = 3 * Math.floorMod(shift, length);
            int wrapped = 3 * length - moved;
            System.arraycopy(base.channels(), 3 * start, rolled, 0, 3 * length);
            System.arraycopy(rolled, 0, base.channels(), 3 * start + moved, wrapped);
            System.arraycopy(rolled, wrapped, base.channels(), 3 * start, moved);
        }
        fader.markDirty();
        return first;
    }

    @Builtin(
            name = "find_color",
            origin = DIV2,
            doc = "Returns the index of the nearest colour, excluding 0 and the colour of the system font's"
                    + " letters.")
    public int findColor(int red, int green, int blue) {
        context.watchdog().charge(FUEL_PER_SEARCH);
        return base.nearest(channel(red), channel(green), channel(blue), ink());
    }

    private static int channel(int value) {
        return Math.abs(value) & Palette.MAX_CHANNEL;
    }

    private void updateDerived() {
        blend.install(base);
        if (blendIsShared) {
            blend.refresh();
        }
        systemFont.recolour(base);
    }

    @Override
    public void save(StateWriter out) {
        systemFont.save(out);
        out.putBytes(blend.palette().channels());
        out.putBoolean(blendIsShared);
        if (blendIsShared) {
            out.putBytes(blend.entries());
        }
        out.putBytes(base.channels());
        fader.save(out);
    }

    @Override
    public void load(StateReader in) {
        systemFont.load(in);
        Palette installed = new Palette();
        in.getBytes(installed.channels());
        if (blendIsShared
                || !Arrays.equals(installed.channels(), blend.palette().channels())) {
            blend.install(installed);
        }
        if (in.getBoolean()) {
            in.getBytes(shareBlendTable());
        } else if (blendIsShared) {
            blend.refresh();
        }
        in.getBytes(base.channels());
        fader.load(in);
    }
}

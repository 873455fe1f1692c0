package trece.vm.devices.video.mode8;

import static trece.vga.mode8.FixedPoint.fixed;
import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import java.util.Arrays;
import trece.vga.Palette;
import trece.vga.mode8.Lighting;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.video.palette.BasePalette;

/** The ambient colour and the fog. */
public final class LightingBuiltins implements Stateful {
    private static final int UNSET = -1;
    private static final int FULL_PERCENT = 100;
    private static final int DEFAULT_FOG_REACH = fixed(100);

    private static final int FUEL_PER_SHADE_TABLE = 20_000;

    private final Watchdog watchdog;
    private final BasePalette palette;
    private final WorldStore worlds;
    private final Lighting lighting;

    /** Red, green and blue from 0 to 63, a byte each. */
    private int ambient = UNSET;

    LightingBuiltins(Watchdog watchdog, BasePalette palette, WorldStore worlds, Lighting lighting) {
        this.watchdog = watchdog;
        this.palette = palette;
        this.worlds = worlds;
        this.lighting = lighting;
    }

    @Builtin(
            name = "set_env_color",
            origin = DIV2,
            doc = "Sets the colour that dimness and fog fade to; each channel is 0 to 100. Call it after load_wld,"
                    + " with a colour other than the last.")
    public int setEnvColor(int red, int green, int blue) {
        int colour = channel(red) << 16 | channel(green) << 8 | channel(blue);
        if (colour != ambient) {
            ambient = colour;
            if (worlds.world() != null) {
                buildShades(colour);
            }
        }
        return 0;
    }

    @Builtin(
            name = "set_fog",
            origin = DIV2,
            doc = "Fades distant things to the ambient colour. Greater numbers move the fog away, and it is off unless"
                    + " near is less than far.")
    public int setFog(int near, int far) {
        if (worlds.world() != null) {
            lighting.fogIsOn = near < far;
            if (lighting.fogIsOn) {
                lighting.fogOnset = fixed(near);
                lighting.fogReach = Math.max(fixed(far - near), 2 * fixed(near));
            }
        }
        return 0;
    }

    /** What loading a world does: everything is painted in colour 0 until the shades are built again. */
    void resetForWorld() {
        for (byte[] row : lighting.shades) {
            Arrays.fill(row, (byte) 0);
        }
        lighting.fogOnset = 0;
        lighting.fogReach = DEFAULT_FOG_REACH;
    }

    /** What starting a window does: builds the shades for black, unless the program has ever set an ambient colour. */
    void buildDefaultShades() {
        if (ambient == UNSET) {
            buildShades(0);
        }
    }

    /** The palette's nearest colour to one that is packed like {@link #ambient}. */
    int nearest(int colour) {
        return palette.base().nearest(colour >> 16, colour >> 8 & 0xFF, colour & 0xFF, palette.ink());
    }

    private void buildShades(int colour) {
        watchdog.charge(FUEL_PER_SHADE_TABLE);
        lighting.buildShades(nearest(colour), palette.blend());
    }

    private static int channel(int percent) {
        return Math.max(0, Math.min(percent, FULL_PERCENT)) * Palette.MAX_CHANNEL / FULL_PERCENT;
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(ambient);
        out.putBoolean(lighting.fogIsOn);
        out.putInt(lighting.fogOnset);
        out.putInt(lighting.fogReach);
        for (byte[] row : lighting.shades) {
            out.putBytes(row);
        }
    }

    @Override
    public void load(StateReader in) {
        ambient = in.getInt();
        lighting.fogIsOn = in.getBoolean();
        lighting.fogOnset = in.getInt();
        lighting.fogReach = in.getInt();
        for (byte[] row : lighting.shades) {
            in.getBytes(row);
        }
    }
}

package trece.vm.devices.video.palette;

import org.jspecify.annotations.Nullable;
import trece.vga.Font;
import trece.vga.Palette;
import trece.vga.SystemAssets;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** Font 0. Each palette install recolours it in place, so its pixels depend on every palette installed so far. */
public final class SystemFont implements Stateful {
    /** DIV assumes that glyphs are eight pixels wide when it adds their shadow, so the shadow has gaps. */
    private static final int SHADOW_PERIOD = 8;

    private final byte[] strip = SystemAssets.fontStrip();
    private int ink = 1;
    private @Nullable Font font;

    SystemFont() {}

    public Font font() {
        if (font == null) {
            font = SystemAssets.font(strip);
        }
        return font;
    }

    /** The index of the letters, which nearest-colour searches exclude. */
    int ink() {
        return ink;
    }

    void recolour(Palette palette) {
        byte oldInk = (byte) ink;
        byte dark = (byte) palette.nearest(0, 0, 0, ink);
        ink = palette.nearest(Palette.MAX_CHANNEL, Palette.MAX_CHANNEL, Palette.MAX_CHANNEL, ink);
        boolean followsInk = false;
        for (int i = 0; i < strip.length; i++) {
            boolean isInk = strip[i] == oldInk;
            if (isInk) {
                strip[i] = (byte) ink;
            } else if (followsInk && i % SHADOW_PERIOD != 0) {
                strip[i] = dark;
            }
            followsInk = isInk;
        }
        font = null;
    }

    @Override
    public void save(StateWriter out) {
        out.putBytes(strip);
        out.putInt(ink);
    }

    @Override
    public void load(StateReader in) {
        in.getBytes(strip);
        ink = in.getInt(1, Palette.COLOURS - 1);
        font = null;
    }
}

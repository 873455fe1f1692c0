package trece.vm.devices.video.palette;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trece.vga.ArgbImage;
import trece.vga.Bitmap;
import trece.vga.Palette;
import trece.vm.host.Host;

/**
 * Warns when a PNG shows in other colours than its own because the screen has one palette. DIV's own files get no
 * warning: their authors knew of the palette, and many games mix palettes on purpose. A program can read a graphic's
 * indexes, so the pixels are never changed.
 */
final class PngColourWarnings {
    /** The square of the distance, in 6-bit channels, beyond which a colour is plainly another one. */
    private static final int WRONG_DISTANCE = 16 * 16;

    /** A picture is reported if more than one in this many of its opaque pixels is wrong. */
    private static final int ONE_IN = 20;

    private static final int MAX_WARNINGS = 20;
    private static final String FIX =
            "; build the pictures on one palette in cartridge.txt, as docs/asset-builds.md shows";

    private final Host host;
    private final Set<String> reported = new HashSet<>();

    /** The first true-colour PNG that was reduced to the start-up palette. */
    private @Nullable String reducedEarly;

    /** The indexed PNG that chose the palette, if one did. */
    private @Nullable String chosenBy;

    PngColourWarnings(Host host) {
        this.host = host;
    }

    /** A true-colour PNG was reduced to {@code current}, which a later file replaces unless it is {@code chosen}. */
    void onReduced(String name, ArgbImage png, Bitmap bitmap, Palette current, boolean chosen) {
        if (!chosen && reducedEarly == null) {
            reducedEarly = name;
        }
        long opaque = 0;
        long wrong = 0;
        for (int y = 0; chosen && y < bitmap.height(); y++) {
            for (int x = 0; x < bitmap.width(); x++) {
                int index = bitmap.get(x, y);
                if (index != 0) {
                    opaque++;
                    wrong += current.distance(index, png.argb(x, y)) > WRONG_DISTANCE ? 1 : 0;
                }
            }
        }
        if (wrong * ONE_IN > opaque) {
            warn(name, "the palette in use lacks some of its colours" + FIX);
        }
    }

    /** The file {@code name} replaces the palette {@code old}. */
    void onPaletteChosen(String name, boolean byLoadingPng, Palette old, Palette palette) {
        chosenBy = byLoadingPng ? name : null;
        if (reducedEarly != null && !Arrays.equals(old.channels(), palette.channels())) {
            warn(
                    reducedEarly,
                    "it was loaded before " + name + " set the palette, so its colours change; load it afterwards");
        }
        reducedEarly = null;
    }

    /** Graphics that were made for the palette {@code own} keep their indexes under {@code installed}. */
    void onIndexesKept(String name, boolean isPng, List<? extends Bitmap> images, Palette own, Palette installed) {
        if (!isPng && chosenBy == null) {
            return;
        }
        boolean[] used = new boolean[Palette.COLOURS];
        for (Bitmap image : images) {
            for (byte pixel : image.pixels()) {
                used[pixel & 0xFF] = true;
            }
        }
        for (int index = 1; index < Palette.COLOURS; index++) {
            if (used[index] && installed.distance(index, Palette.argb(own.channels(), index)) > 0) {
                String other = chosenBy == null ? "the one in use" : "that of " + chosenBy;
                warn(name, "its palette is not " + other + ", so it shows in the wrong colours" + FIX);
                return;
            }
        }
    }

    private void warn(String name, String problem) {
        if (reported.size() < MAX_WARNINGS && reported.add(name)) {
            host.warn(name + ": " + problem);
        }
    }
}

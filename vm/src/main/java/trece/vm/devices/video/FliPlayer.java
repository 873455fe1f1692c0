package trece.vm.devices.video;

import java.util.Arrays;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import trece.vga.Bitmap;
import trece.vga.Palette;
import trece.vga.format.Flic;
import trece.vga.format.FormatException;
import trece.vga.raster.Blitter;
import trece.vga.raster.Rect;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Argument;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.video.asset.AssetLoader;
import trece.vm.devices.video.palette.PaletteSelector;
import trece.vm.devices.video.screen.ScreenBuffers;

/** Plays the one open FLI or FLC on the background, one record for each call of {@code frame_fli}. */
public final class FliPlayer implements Stateful {
    private final MachineContext context;
    private final AssetLoader loader;
    private final ScreenBuffers screen;
    private final PaletteSelector selector;
    private final Flic.Listener listener = new Listener();
    private final Palette black = new Palette();
    private final Rect clip = new Rect();
    private @Nullable OpenAnimation animation;
    private int x;
    private int y;

    /** The offset in the file of the next record, and how many have been played since the first. */
    private int offset;

    private int played;

    /** After {@code reset_fli}, DIV ignores colours and stops at the end. */
    private boolean wasReset;

    /** An open file. A save state holds only its name and checksum, since it may take megabytes. */
    private record OpenAnimation(String name, int checksum, Flic flic) {}

    private final class Listener implements Flic.Listener {
        @Override
        public void chunkDecoded(Flic flic, boolean hadColours) {
            context.watchdog().charge(flic.picture().pixels().length / Long.BYTES);
            if (hadColours && !wasReset && !Arrays.equals(flic.palette().channels(), black.channels())) {
                selector.applyAnimationPalette(flic.palette());
            }
        }
    }

    FliPlayer(MachineContext context, AssetLoader loader, ScreenBuffers screen, PaletteSelector selector) {
        this.context = context;
        this.loader = loader;
        this.screen = screen;
        this.selector = selector;
    }

    @Builtin(
            name = "start_fli",
            doc = "Opens an FLI or FLC with its top left corner at (x, y) of the background, and returns its length.")
    public int startFli(@Argument(Argument.Role.ASSET_NAME) int name, int x, int y) {
        String fileName = context.memory().name(name);
        byte[] file = loader.read(AssetLoader.Kind.ANIMATION, fileName);
        if (file == null) {
            return 0;
        }
        endFli();
        Flic flic = loader.parse(AssetLoader.Kind.ANIMATION, fileName, file, (bytes, warnings) -> Flic.open(bytes));
        if (flic == null) {
            return 0;
        }
        Bitmap picture = flic.picture();
        if (x < 0 || y < 0 || x > screen.width() - picture.width() || y > screen.height() - picture.height()) {
            String size = picture.width() + " by " + picture.height();
            return context.faults()
                    .raise(DivError.BAD_ANIMATION, fileName + ": at " + size + " it does not fit on the screen there");
        }
        animation = new OpenAnimation(fileName, checksum(file), flic);
        this.x = x;
        this.y = y;
        wasReset = false;
        rewind();
        frameFli();
        frameFli();
        return flic.records();
    }

    @Builtin(name = "frame_fli", doc = "Shows the animation's next picture. Returns 0 if that was the last, else 1.")
    public int frameFli() {
        if (animation == null) {
            return 0;
        }
        Flic flic = animation.flic();
        if (played == flic.records() && !wasReset) {
            rewind();
        }
        if (played < flic.records()) {
            offset = flic.decode(offset, listener);
            played++;
        }
        context.watchdog().charge(flic.picture().pixels().length);
        Blitter.copy(flic.picture(), x, y, screen.background(), clip.setToBounds(screen.background()));
        return played == flic.records() ? 0 : 1;
    }

    @Builtin(name = "reset_fli", doc = "Goes back to the animation's first picture. Returns 0.")
    public int resetFli() {
        wasReset = true;
        rewind();
        frameFli();
        return 0;
    }

    @Builtin(name = "end_fli", doc = "Closes the animation; its last picture stays on the background. Returns 0.")
    public int endFli() {
        animation = null;
        return 0;
    }

    private void rewind() {
        offset = Flic.HEADER_BYTES;
        played = 0;
    }

    private static int checksum(byte[] file) {
        CRC32 crc = new CRC32();
        crc.update(file);
        return (int) crc.getValue();
    }

    @Override
    public void save(StateWriter out) {
        out.putBoolean(animation != null);
        if (animation != null) {
            out.putString(animation.name());
            out.putInt(animation.checksum());
            out.putInt(x);
            out.putInt(y);
            out.putInt(offset);
            out.putInt(played);
            out.putBoolean(wasReset);
            out.putBytes(animation.flic().palette().channels());
            out.putBytes(animation.flic().picture().pixels());
        }
    }

    @Override
    public void load(StateReader in) {
        animation = in.getBoolean() ? reopen(in.getString(), in.getInt()) : null;
        if (animation != null) {
            x = in.getInt(0, ScreenBuffers.MAX_WIDTH);
            y = in.getInt(0, ScreenBuffers.MAX_HEIGHT);
            offset = in.getInt(0, Integer.MAX_VALUE);
            played = in.getInt(0, animation.flic().records());
            wasReset = in.getBoolean();
            in.getBytes(animation.flic().palette().channels());
            in.getBytes(animation.flic().picture().pixels());
        }
    }

    private OpenAnimation reopen(String name, int checksum) {
        if (animation != null && animation.checksum() == checksum) {
            return new OpenAnimation(name, checksum, animation.flic());
        }
        byte[] file = context.disk().load(name);
        if (file == null || checksum(file) != checksum) {
            throw new StateException("it was playing " + name + ", which has changed or gone");
        }
        try {
            return new OpenAnimation(name, checksum, Flic.open(file));
        } catch (FormatException e) {
            throw new StateException("it is damaged: " + name + " is not an animation", e);
        }
    }
}

package trece.vm.devices.video.asset;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.vga.format.FormatException;
import trece.vm.core.MachineContext;
import trece.vm.core.fault.DivError;
import trece.vm.core.hook.Hooks;

/** Finds and parses a file for a built-in, and turns what goes wrong into that built-in's errors. */
public final class AssetLoader {
    /** Looking for a file takes about this long, in nanoseconds. */
    private static final int SEARCH_COST = 20_000;

    private final MachineContext context;

    /** Makes something of a file's bytes, and tells {@code warnings} of damage that it can pass over. */
    public interface Parser<T> {
        T parse(byte[] file, Consumer<String> warnings) throws FormatException;
    }

    /** What is being loaded, with its two errors and what modules know it as. */
    public enum Kind {
        PALETTE(DivError.PALETTE_MISSING, DivError.NOT_A_PALETTE, null),
        FPG(DivError.FILE_MISSING, DivError.NOT_AN_FPG, Hooks.FileKind.FPG),
        MAP(DivError.MAP_MISSING, DivError.NOT_A_MAP, Hooks.FileKind.MAP),
        FONT(DivError.FONT_MISSING, DivError.NOT_A_FONT, Hooks.FileKind.FNT),
        ANIMATION(DivError.ANIMATION_MISSING, DivError.BAD_ANIMATION, null);

        private final DivError missing;
        private final DivError invalid;
        private final Hooks.@Nullable FileKind forModules;

        Kind(DivError missing, DivError invalid, Hooks.@Nullable FileKind forModules) {
            this.missing = missing;
            this.invalid = invalid;
            this.forModules = forModules;
        }
    }

    public AssetLoader(MachineContext context) {
        this.context = context;
    }

    /** Returns null after an error that is ignored. */
    public <T> @Nullable T load(Kind kind, String name, Parser<T> parser) {
        byte[] file = read(kind, name);
        return file == null ? null : parse(kind, name, file, parser);
    }

    /** The first half of {@link #load}. */
    public byte @Nullable [] read(Kind kind, String name) {
        byte[] file = context.disk().load(name);
        context.watchdog().charge(SEARCH_COST + (file == null ? 0 : file.length));
        if (file == null) {
            context.faults().raise(kind.missing, context.disk().explainMissing(name));
        } else if (kind.forModules != null) {
            context.hooks().fileRead(kind.forModules, file);
        }
        return file;
    }

    /** The second half of {@link #load}. */
    public <T> @Nullable T parse(Kind kind, String name, byte[] file, Parser<T> parser) {
        try {
            return parser.parse(file, warning -> context.host().warn(name + ": " + warning));
        } catch (FormatException e) {
            context.faults().raise(kind.invalid, name + ": " + e.getMessage());
            return null;
        }
    }
}

package trece.vm.devices.video.asset;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.vga.format.FormatException;
import trece.vm.core.MachineContext;
import trece.vm.core.fault.DivError;
import trece.vm.core.hook.Hooks;

/** Finds and parses a file for a built-in, and raises that built-in's runtime error on failure. */
public final class AssetLoader {
    /** The fuel charged for a file lookup. */
    private static final int FUEL_PER_LOOKUP = 20_000;

    private final MachineContext context;

    /** Parses a file's bytes, and reports recoverable damage to {@code warnings}. */
    public interface Parser<T> {
        T parse(byte[] file, Consumer<String> warnings) throws FormatException;
    }

    /** An asset type, with its errors for a missing and an invalid file, and the kind that modules are told of. */
    public enum Kind {
        PALETTE(DivError.PALETTE_MISSING, DivError.NOT_A_PALETTE, null),
        FPG(DivError.FILE_MISSING, DivError.NOT_AN_FPG, Hooks.FileKind.FPG),
        MAP(DivError.MAP_MISSING, DivError.NOT_A_MAP, Hooks.FileKind.MAP),
        FONT(DivError.FONT_MISSING, DivError.NOT_A_FONT, Hooks.FileKind.FNT),
        ANIMATION(DivError.ANIMATION_MISSING, DivError.BAD_ANIMATION, null),
        WORLD(DivError.WORLD_MISSING, DivError.NOT_A_WORLD, null);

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

    /** Reads and parses a file. Returns null after an error that is ignored. */
    public <T> @Nullable T load(Kind kind, String name, Parser<T> parser) {
        byte[] file = read(kind, name);
        return file == null ? null : parse(kind, name, file, parser);
    }

    /** Reads a file and offers it to modules. Returns null after an error that is ignored. */
    public byte @Nullable [] read(Kind kind, String name) {
        // Animations are never packed.
        byte[] file = kind == Kind.ANIMATION
                ? context.disk().load(name, context.faults(), kind.missing)
                : context.disk().loadAsset(name, context.faults(), kind.missing);
        context.watchdog().charge(FUEL_PER_LOOKUP + (file == null ? 0 : file.length));
        if (file != null && kind.forModules != null) {
            context.hooks().fileRead(kind.forModules, file);
        }
        return file;
    }

    /** Parses a file. Returns null after an error that is ignored. */
    public <T> @Nullable T parse(Kind kind, String name, byte[] file, Parser<T> parser) {
        try {
            return parser.parse(file, warning -> context.host().warn(name + ": " + warning));
        } catch (FormatException e) {
            context.faults().raise(kind.invalid, name + ": " + e.getMessage());
            return null;
        }
    }
}

package trece.loader.run;

import java.lang.invoke.MethodType;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The callbacks that the engine makes to a module, which exports a method under the entry point's name. */
public enum EntryPoint {
    SET_VIDEO_MODE(false),
    PROCESS_PALETTE(false),
    PROCESS_ACTIVE_PALETTE(false),
    PROCESS_FPG(false, byte[].class),
    PROCESS_MAP(false, byte[].class),
    PROCESS_FNT(false, byte[].class),
    PROCESS_SOUND(false, byte[].class),
    POST_PROCESS(false),
    BACKGROUND_TO_BUFFER(true),
    PRE_PROCESS_BUFFER(false),
    POST_PROCESS_SCROLL(false),
    POST_PROCESS_M7(false),
    PUT_SPRITE(
            true,
            byte[].class,
            int.class,
            int.class,
            int.class,
            int.class,
            int.class,
            int.class,
            int.class,
            int.class,
            int.class),
    POST_PROCESS_BUFFER(false),
    BUFFER_TO_VIDEO(true),
    SS_INIT(false),
    SS_FRAME(false),
    SS_END(false);

    /** Whether it replaces a step of the engine, so that only one module can provide it. */
    final boolean replaces;

    private final String descriptor;

    EntryPoint(boolean replaces, Class<?>... parameters) {
        this.replaces = replaces;
        descriptor = MethodType.methodType(void.class, parameters).toMethodDescriptorString();
    }

    public static @Nullable EntryPoint named(String symbol) {
        return Stream.of(values())
                .filter(entry -> entry.symbol().equals(symbol))
                .findFirst()
                .orElse(null);
    }

    public String symbol() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** DIV accepts {@code process_sound} from a DLL and never calls it. That of HBOY.DLL would ruin every WAV header. */
    public boolean isCalledInX86() {
        return this != PROCESS_SOUND;
    }

    MethodType type() {
        return MethodType.fromMethodDescriptorString(descriptor, null);
    }
}

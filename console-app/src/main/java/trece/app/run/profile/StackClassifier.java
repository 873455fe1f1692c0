package trece.app.run.profile;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trece.app.run.profile.ProfileSample.Part;
import trece.vm.Console;
import trece.vm.core.builtin.BuiltinDeclaration;
import trece.vm.devices.operator.StringOperators;
import trece.vm.devices.sound.SoundDevice;
import trece.vm.devices.video.VideoDevice;

/** Reads a Java stack in the terms of a cartridge's author. */
final class StackClassifier {
    private static final String GENERATED = "trece.cartridge.";
    private static final String COMPILER = "trece.vm.compiler.jvm.";
    private static final String OTHER_PAINTING = "background and display";
    private static final Map<String, String> LAYERS = Map.of(
            "trece.vm.devices.video.sprite", "sprites",
            "trece.vm.devices.video.playfield", "scroll and mode 7",
            "trece.vm.devices.video.overlay", "texts and drawings");

    /** By class and method. */
    private final Map<String, String> builtins = new HashMap<>();

    private final @Nullable String ownLoader = Console.class.getClassLoader().getName();

    StackClassifier(Collection<BuiltinDeclaration> declarations) {
        for (BuiltinDeclaration builtin : declarations) {
            String className = builtin.method().getDeclaringClass().getName();
            builtins.put(
                    className + "." + builtin.method().getName(),
                    builtin.about().name());
        }
    }

    /** Returns null for a stack that is not inside a frame. */
    @Nullable
    ProfileSample of(StackTraceElement[] innermostFirst) {
        ProfileSample activity = null;
        for (int i = innermostFirst.length - 1; i >= 0; i--) {
            StackTraceElement call = innermostFirst[i];
            if (call.getClassName().startsWith(GENERATED) && isRoutine(call)) {
                activity = new ProfileSample(
                        Part.PROGRAM, null, call.getMethodName().split("-", 2)[0]);
            } else if (activity != null) {
                activity = refine(activity, call);
            } else if (is(call, Console.class) && call.getMethodName().equals("step")) {
                activity = new ProfileSample(Part.SCHEDULING, null, null);
            }
        }
        return activity;
    }

    /** Time goes to the outermost built-in or module, since that is the one that the program called or named. */
    private ProfileSample refine(ProfileSample outer, StackTraceElement call) {
        if (outer.part() != Part.MODULES && isModule(call)) {
            return new ProfileSample(Part.MODULES, moduleName(call), outer.routine());
        }
        return switch (outer.part()) {
            case PROGRAM -> withinProgram(outer, call);
            case SCHEDULING -> withinFrame(outer, call);
            case PAINTING -> withinPainting(outer, call);
            case BUILTINS, MODULES, SOUND, COMPILING -> outer;
        };
    }

    private ProfileSample withinProgram(ProfileSample outer, StackTraceElement call) {
        String builtin = is(call, StringOperators.class)
                ? "(text operators)"
                : builtins.get(call.getClassName() + "." + call.getMethodName());
        return builtin != null ? new ProfileSample(Part.BUILTINS, builtin, outer.routine()) : withinFrame(outer, call);
    }

    private static ProfileSample withinFrame(ProfileSample outer, StackTraceElement call) {
        if (is(call, VideoDevice.class)) {
            return new ProfileSample(Part.PAINTING, OTHER_PAINTING, null);
        }
        if (is(call, SoundDevice.class)) {
            return new ProfileSample(Part.SOUND, null, null);
        }
        // Every turn passes through the compiler's run(), which loads a process's class the first time.
        boolean compiling = call.getClassName().startsWith(COMPILER)
                && !call.getMethodName().equals("run");
        return compiling ? new ProfileSample(Part.COMPILING, null, null) : outer;
    }

    private static ProfileSample withinPainting(ProfileSample outer, StackTraceElement call) {
        String className = call.getClassName();
        String layer = LAYERS.get(className.substring(0, Math.max(0, className.lastIndexOf('.'))));
        return layer != null ? new ProfileSample(Part.PAINTING, layer, null) : outer;
    }

    private static boolean isRoutine(StackTraceElement call) {
        return call.getMethodName().indexOf('-') > 0;
    }

    /** A module is whatever has a class loader of its own and is not the cartridge. */
    private boolean isModule(StackTraceElement call) {
        return call.getModuleName() == null
                && !Objects.equals(call.getClassLoaderName(), ownLoader)
                && !call.getClassName().startsWith(GENERATED);
    }

    private static String moduleName(StackTraceElement call) {
        return Objects.requireNonNullElse(call.getClassLoaderName(), call.getClassName());
    }

    private static boolean is(StackTraceElement call, Class<?> type) {
        return call.getClassName().equals(type.getName());
    }
}

package trece.app.profile;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trece.app.profile.Activity.Part;
import trece.vm.Console;
import trece.vm.builtin.Declaration;
import trece.vm.operator.TextOperators;
import trece.vm.sound.Sound;
import trece.vm.video.Video;

/** Reads a Java stack in the terms of a cartridge's author. */
final class Attribution {
    private static final String GENERATED = "trece.cartridge.";
    private static final String COMPILER = "trece.vm.compiler.jvm.";
    private static final String OTHER_PAINTING = "background and display";
    private static final Map<String, String> LAYERS = Map.of(
            "trece.vm.video.sprite", "sprites",
            "trece.vm.video.window", "scroll and mode 7",
            "trece.vm.video.overlay", "texts and drawings");

    /** By class and method. */
    private final Map<String, String> builtins = new HashMap<>();

    private final @Nullable String ownLoader = Console.class.getClassLoader().getName();

    Attribution(Collection<Declaration> declarations) {
        for (Declaration builtin : declarations) {
            String className = builtin.method().getDeclaringClass().getName();
            builtins.put(
                    className + "." + builtin.method().getName(),
                    builtin.about().name());
        }
    }

    /** Returns null for a stack that is not inside a frame. */
    @Nullable
    Activity of(StackTraceElement[] innermostFirst) {
        Activity activity = null;
        for (int i = innermostFirst.length - 1; i >= 0; i--) {
            StackTraceElement call = innermostFirst[i];
            if (call.getClassName().startsWith(GENERATED) && isRoutine(call)) {
                activity = new Activity(Part.PROGRAM, null, call.getMethodName().split("-", 2)[0]);
            } else if (activity != null) {
                activity = refine(activity, call);
            } else if (is(call, Console.class) && call.getMethodName().equals("step")) {
                activity = new Activity(Part.SCHEDULING, null, null);
            }
        }
        return activity;
    }

    /** Time goes to the outermost built-in or module, since that is the one that the program called or named. */
    private Activity refine(Activity outer, StackTraceElement call) {
        if (outer.part() != Part.MODULES && isModule(call)) {
            return new Activity(Part.MODULES, moduleName(call), outer.routine());
        }
        return switch (outer.part()) {
            case PROGRAM -> withinProgram(outer, call);
            case SCHEDULING -> withinFrame(outer, call);
            case PAINTING -> withinPainting(outer, call);
            case BUILTINS, MODULES, SOUND, COMPILING -> outer;
        };
    }

    private Activity withinProgram(Activity outer, StackTraceElement call) {
        String builtin = is(call, TextOperators.class)
                ? "(text operators)"
                : builtins.get(call.getClassName() + "." + call.getMethodName());
        return builtin != null ? new Activity(Part.BUILTINS, builtin, outer.routine()) : withinFrame(outer, call);
    }

    private static Activity withinFrame(Activity outer, StackTraceElement call) {
        if (is(call, Video.class)) {
            return new Activity(Part.PAINTING, OTHER_PAINTING, null);
        }
        if (is(call, Sound.class)) {
            return new Activity(Part.SOUND, null, null);
        }
        // Every turn passes through the compiler's run(), which loads a process's class the first time.
        boolean compiling = call.getClassName().startsWith(COMPILER)
                && !call.getMethodName().equals("run");
        return compiling ? new Activity(Part.COMPILING, null, null) : outer;
    }

    private static Activity withinPainting(Activity outer, StackTraceElement call) {
        String className = call.getClassName();
        String layer = LAYERS.get(className.substring(0, Math.max(0, className.lastIndexOf('.'))));
        return layer != null ? new Activity(Part.PAINTING, layer, null) : outer;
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

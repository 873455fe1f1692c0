package trece.app.run.profile;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trece.app.run.profile.ProfileSample.Part;
import trece.vm.Console;
import trece.vm.compiler.jvm.LinkedCode;
import trece.vm.core.builtin.BuiltinDeclaration;
import trece.vm.devices.operator.StringOperators;
import trece.vm.devices.sound.SoundDevice;
import trece.vm.devices.video.VideoDevice;
import trece.vm.devices.video.overlay.TextLayer;
import trece.vm.devices.video.playfield.Playfields;
import trece.vm.devices.video.sprite.SpritePainter;

/** Maps a Java stack trace to the routine, built-in, module or screen layer that it is running. */
final class StackClassifier {

    private static final String CODE_GENERATOR_PACKAGE = LinkedCode.class.getPackageName();
    private static final String OTHER_PAINTING = "background and display";
    private static final Map<String, String> LAYER_BY_PACKAGE = Map.of(
            SpritePainter.class.getPackageName(), "sprites",
            Playfields.class.getPackageName(), "scroll and mode 7",
            TextLayer.class.getPackageName(), "texts and drawings");

    /** The built-ins' DIV names, keyed by Java class and method name. */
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
    ProfileSample classify(StackTraceElement[] innermostFirst) {
        ProfileSample sample = null;
        for (int i = innermostFirst.length - 1; i >= 0; i--) {
            StackTraceElement call = innermostFirst[i];
            if (isGenerated(call) && isRoutine(call)) {
                sample = new ProfileSample(
                        Part.PROGRAM, null, call.getMethodName().split("-", 2)[0]);
            } else if (sample != null) {
                sample = refine(sample, call);
            } else if (is(call, Console.class) && call.getMethodName().equals("step")) {
                sample = new ProfileSample(Part.SCHEDULING, null, null);
            }
        }
        return sample;
    }

    /** Time is charged to the outermost built-in or module, which is the one that the program called. */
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
        // Every process runs through LinkedCode.run(); anything else in that package is loading a class.
        boolean compiling = packageOf(call).equals(CODE_GENERATOR_PACKAGE)
                && !call.getMethodName().equals("run");
        return compiling ? new ProfileSample(Part.COMPILING, null, null) : outer;
    }

    private static ProfileSample withinPainting(ProfileSample outer, StackTraceElement call) {
        String layer = LAYER_BY_PACKAGE.get(packageOf(call));
        return layer != null ? new ProfileSample(Part.PAINTING, layer, null) : outer;
    }

    private static boolean isRoutine(StackTraceElement call) {
        return call.getMethodName().indexOf('-') > 0;
    }

    /** A module's classes have their own class loader, which is neither Trece's nor the cartridge's. */
    private boolean isModule(StackTraceElement call) {
        return call.getModuleName() == null
                && !Objects.equals(call.getClassLoaderName(), ownLoader)
                && !isGenerated(call);
    }

    private static String moduleName(StackTraceElement call) {
        return Objects.requireNonNullElse(call.getClassLoaderName(), call.getClassName());
    }

    private static boolean is(StackTraceElement call, Class<?> type) {
        return call.getClassName().equals(type.getName());
    }

    private static boolean isGenerated(StackTraceElement call) {
        return LinkedCode.LOADER_NAME.equals(call.getClassLoaderName());
    }

    private static String packageOf(StackTraceElement call) {
        String className = call.getClassName();
        return className.substring(0, Math.max(0, className.lastIndexOf('.')));
    }
}

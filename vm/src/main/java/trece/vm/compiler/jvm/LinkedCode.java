package trece.vm.compiler.jvm;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trece.vm.core.builtin.BuiltinDeclaration;
import trece.vm.core.hook.ExternalFunction;
import trece.vm.core.process.RoutineRunner;
import trece.vm.core.process.ThinkerSlot;

/** Loads a cartridge's classes for one console. Each is loaded on first use, and all are unloaded with the console. */
public final class LinkedCode extends ClassLoader implements RoutineRunner {
    /** The class loader name that generated code has in a stack trace. */
    public static final String LOADER_NAME = "cartridge";

    private final CompiledCode compiled;
    private final LinkResolver resolver;
    private final @Nullable RoutineRunner[] byRoutine;

    LinkedCode(CompiledCode compiled, LinkResolver resolver) {
        super(LOADER_NAME, LinkedCode.class.getClassLoader());
        this.compiled = compiled;
        this.resolver = resolver;
        byRoutine = new RoutineRunner[compiled.routineCount()];
    }

    /** Returns the value of a generated class's static field. The class's initialiser calls it. */
    public static Object link(Class<?> generated, int index) {
        LinkedCode loader = (LinkedCode) generated.getClassLoader();
        Object link = Objects.requireNonNull(loader.compiled.find(generated.getName()))
                .links
                .get(index);
        if (link instanceof RuntimeRef ref) {
            return loader.resolver.runtimeObject(ref);
        }
        return link instanceof BuiltinDeclaration builtin
                ? loader.resolver.receiver(builtin)
                : loader.resolver.function((ExternalFunction) link);
    }

    @Override
    public int run(int routine, ThinkerSlot thinker, int point) {
        RoutineRunner code = byRoutine[routine];
        return (code != null ? code : load(routine)).run(routine, thinker, point);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        GeneratedClass generated = compiled.find(name);
        if (generated == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, generated.bytes, 0, generated.bytes.length);
    }

    private RoutineRunner load(int routine) {
        try {
            RoutineRunner code = (RoutineRunner)
                    loadClass(compiled.classOf(routine)).getConstructor().newInstance();
            byRoutine[routine] = code;
            return code;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the cartridge's code cannot be loaded", e);
        }
    }
}

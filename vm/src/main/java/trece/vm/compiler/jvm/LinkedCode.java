package trece.vm.compiler.jvm;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trece.vm.builtin.Declaration;
import trece.vm.hook.ExternalFunction;
import trece.vm.process.Code;
import trece.vm.process.Thinker;

/** A cartridge's classes as one console has them. Each is loaded when it first runs, and all go with the console. */
public final class LinkedCode extends ClassLoader implements Code {
    private final CompiledCode compiled;
    private final Wiring wiring;
    private final @Nullable Code[] byRoutine;

    LinkedCode(CompiledCode compiled, Wiring wiring) {
        super("cartridge", LinkedCode.class.getClassLoader());
        this.compiled = compiled;
        this.wiring = wiring;
        byRoutine = new Code[compiled.routineCount()];
    }

    /** Gives a generated class one of its constants, while it is being initialised. */
    public static Object link(Class<?> generated, int index) {
        LinkedCode loader = (LinkedCode) generated.getClassLoader();
        Object link = Objects.requireNonNull(loader.compiled.find(generated.getName()))
                .links
                .get(index);
        if (link instanceof Fixture fixture) {
            return loader.wiring.fixture(fixture);
        }
        return link instanceof Declaration builtin
                ? loader.wiring.receiver(builtin)
                : loader.wiring.function((ExternalFunction) link);
    }

    @Override
    public int run(int routine, Thinker thinker, int point) {
        Code code = byRoutine[routine];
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

    private Code load(int routine) {
        try {
            Code code =
                    (Code) loadClass(compiled.classOf(routine)).getConstructor().newInstance();
            byRoutine[routine] = code;
            return code;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the cartridge's code cannot be loaded", e);
        }
    }
}

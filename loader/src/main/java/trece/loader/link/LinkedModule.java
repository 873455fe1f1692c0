package trece.loader.link;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import trece.loader.image.Import;
import trece.loader.image.Member;
import trece.loader.image.ModuleAnnotations;
import trece.loader.image.ModuleException;
import trece.loader.patch.PatchedModule;
import trece.loader.runtime.ModuleLinkage;
import trece.loader.runtime.ModuleWatchdog;

/**
 * One module in one console: the class loader of its classes, and so the owner of their static fields. The loader has
 * the module's name, which identifies the module's frames in a stack trace.
 */
public final class LinkedModule extends ClassLoader implements ModuleLinkage {
    private final PatchedModule code;
    private final ModuleWatchdog watchdog;
    private final Object services;
    private final Map<String, LinkSymbol> imports = new HashMap<>();

    /**
     * {@code services} maps the module's name to an object that implements each method of {@code Div}, by name and
     * type.
     */
    public LinkedModule(PatchedModule code, ModuleWatchdog watchdog, Function<String, Object> services) {
        super(code.name(), LinkedModule.class.getClassLoader());
        this.code = code;
        this.watchdog = watchdog;
        this.services = services.apply(code.name());
        // Whether an assert is checked must not depend on how the host's JVM was started.
        clearAssertionStatus();
        setDefaultAssertionStatus(true);
    }

    public ModuleAnnotations annotations() {
        return code.annotations();
    }

    /** Its classes, in the order of their names. */
    public List<Class<?>> classes() {
        return code.classes().keySet().stream().<Class<?>>map(this::defineOnce).toList();
    }

    /** One of its classes, or null. */
    public @Nullable Class<?> find(String className) {
        return code.classes().containsKey(className) ? defineOnce(className) : null;
    }

    /** One of its static methods. */
    public MethodHandle method(Member member) {
        try {
            return MethodHandleCalls.of(defineOnce(member.owner())
                    .getDeclaredMethod(
                            member.name(), typeOf(member.descriptor()).parameterArray()));
        } catch (NoSuchMethodException e) {
            throw new LinkageError(member + " is missing", e);
        }
    }

    /** One of its static fields. */
    public LinkSymbol field(Member member) {
        try {
            return MethodHandleCalls.of(defineOnce(member.owner()).getDeclaredField(member.name()), null);
        } catch (NoSuchFieldException e) {
            throw new LinkageError(member + " is missing", e);
        }
    }

    /** Looks every import up and checks its type, before any of the module's code runs. */
    public void resolve(SymbolTable table) throws ModuleException {
        for (Import wanted : code.image().imports()) {
            String subject = "module " + getName() + " imports " + wanted.name();
            LinkSymbol symbol = table.find(wanted.name());
            if (symbol == null) {
                String suggestion = table.nearest(wanted.name());
                throw new ModuleException(subject + ", which neither the engine, the cartridge nor another module has"
                        + (suggestion == null ? "" : "; did you mean " + suggestion + "?"));
            }
            MethodType type = typeOf(wanted.isFunction() ? wanted.signature() : "()" + wanted.signature());
            if (wanted.isFunction() ? symbol.caller(type) == null : symbol.reader(type.returnType()) == null) {
                String declared = wanted.isFunction()
                        ? "a function " + MethodHandleCalls.describe(type)
                        : type.returnType().getSimpleName();
                throw new ModuleException(subject + " as " + declared + ", but it is " + symbol.describe());
            }
            if (code.assignedImports().contains(wanted.name()) && symbol.writer(type.returnType()) == null) {
                throw new ModuleException(subject + " and assigns to it, but it is read-only");
            }
            imports.put(wanted.name(), symbol);
        }
    }

    @Override
    public ModuleWatchdog watchdog() {
        return watchdog;
    }

    @Override
    public MethodHandle link(Access access, String name, MethodType type) {
        MethodHandle target = switch (access) {
            case READ -> imported(name).reader(type.returnType());
            case WRITE -> imported(name).writer(type.parameterType(0));
            case CALL -> imported(name).caller(type);
            case SERVICE -> service(name, type);
        };
        return Objects.requireNonNull(target, name);
    }

    /**
     * Child first, since the unpatched classes of the stock modules and of {@code Div} are on the console's class path.
     */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return code.classes().containsKey(name) || code.support().containsKey(name)
                ? defineOnce(name)
                : super.loadClass(name, resolve);
    }

    private synchronized Class<?> defineOnce(String name) {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        byte[] bytes = Objects.requireNonNull(
                code.classes().getOrDefault(name, code.support().get(name)));
        return defineClass(name, bytes, 0, bytes.length);
    }

    private LinkSymbol imported(String name) {
        return Objects.requireNonNull(imports.get(name), name);
    }

    private MethodHandle service(String name, MethodType type) {
        try {
            return MethodHandles.publicLookup().bind(services, name, type).asFixedArity();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Div." + name + " has no implementation", e);
        }
    }

    private MethodType typeOf(String descriptor) {
        return MethodType.fromMethodDescriptorString(descriptor, this);
    }
}

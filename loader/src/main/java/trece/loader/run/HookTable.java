package trece.loader.run;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trece.div.Dispatch;
import trece.div.Thinker;
import trece.loader.image.ModuleAnnotations;
import trece.vm.compiler.ir.Program;
import trece.vm.compiler.ir.Routine;
import trece.vm.compiler.source.Suggestions;
import trece.vm.core.process.ThinkerList;
import trece.vm.host.Host;

/** The {@code @Hook} methods of all modules, in load order. */
final class HookTable {
    private static final MethodType CALL = MethodType.methodType(boolean.class, Thinker.class, Thinker.class);

    /** {@code type} is empty for a hook on every thinker. */
    private record Entry(ModuleCallback callback, boolean after, String type) {}

    private final ModuleCallGuard callGuard;
    private final ThinkerList thinkers;
    private final EnumLists<Dispatch, Entry> entries = new EnumLists<>(Dispatch.class, new Entry[0]);

    HookTable(ModuleCallGuard callGuard, ThinkerList thinkers) {
        this.callGuard = callGuard;
        this.thinkers = thinkers;
    }

    void add(String module, ModuleAnnotations.HookDeclaration hook, MethodHandle method) {
        MethodHandle target =
                method.type().parameterCount() == 1 ? MethodHandles.dropArguments(method, 1, Thinker.class) : method;
        String what = "its hook on " + hook.dispatch().name().toLowerCase(Locale.ROOT);
        entries.add(
                hook.dispatch(),
                new Entry(new ModuleCallback(module, what, target.asType(CALL)), hook.after(), hook.type()));
    }

    /** Warns of each hook that can never run, because no process or entity class has the name of its {@code type}. */
    void warnOfUnknownTypes(Program program, Host host) {
        Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        known.addAll(program.entityTypes().keySet());
        for (Routine routine : program.routines()) {
            known.add(routine.name());
        }
        for (Dispatch dispatch : Dispatch.values()) {
            for (Entry entry : entries.of(dispatch)) {
                if (!entry.type().isEmpty() && !known.contains(entry.type())) {
                    host.warn("module %s: %s never runs, since no process or entity class is called %s; %s"
                            .formatted(
                                    entry.callback().module(),
                                    entry.callback().name(),
                                    entry.type(),
                                    Suggestions.suggest(entry.type(), known, "check the hook's type")));
                }
            }
        }
    }

    boolean isEmpty() {
        return Stream.of(Dispatch.values()).allMatch(dispatch -> entries.of(dispatch).length == 0);
    }

    boolean watches(Dispatch dispatch, int id) {
        for (Entry entry : entries.of(dispatch)) {
            if (matches(entry, id)) {
                return true;
            }
        }
        return false;
    }

    /** Runs the hooks before or after a dispatch, while its thinker exists. Returns whether any superseded it. */
    boolean run(Dispatch dispatch, boolean after, Thinker self, @Nullable Thinker other) {
        boolean superseded = false;
        for (Entry entry : entries.of(dispatch)) {
            if (entry.after() == after && self.exists() && matches(entry, self.id())) {
                try {
                    superseded |= (boolean) entry.callback().target().invokeExact(self, other);
                    callGuard.afterCall();
                } catch (Throwable thrown) {
                    callGuard.failed(entry.callback().module(), entry.callback().name(), thrown);
                }
            }
        }
        return superseded;
    }

    private boolean matches(Entry entry, int id) {
        return entry.type().isEmpty() || entry.type().equalsIgnoreCase(thinkers.nameOf(id));
    }
}

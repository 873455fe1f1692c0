package trece.loader.run;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trece.div.Dispatch;
import trece.div.Entity;
import trece.div.Thinker;
import trece.loader.engine.Edict;
import trece.loader.engine.EdictTable;
import trece.loader.image.ModuleException;
import trece.vm.Machine;
import trece.vm.core.process.ProcessStatus;
import trece.vm.core.process.SlotReusedException;
import trece.vm.core.process.ThinkerList;

/** Calls entities, and the hooks around them and around DIV processes. */
final class EntityDispatcher {
    /** An entity class; {@code type} is the value of its {@code TYPE}. */
    private record EntityClass(ModuleCallback constructor, int type) {}

    private final Machine machine;
    private final ThinkerList thinkers;
    private final EdictTable edicts;
    private final HookTable hooks;
    private final ModuleCallGuard callGuard;
    private final Map<String, EntityClass> classes = new HashMap<>();
    private final Set<Class<?>> overridesTouch = new HashSet<>();

    EntityDispatcher(Machine machine, EdictTable edicts, HookTable hooks, ModuleCallGuard callGuard) {
        this.machine = machine;
        this.edicts = edicts;
        this.hooks = hooks;
        this.callGuard = callGuard;
        thinkers = machine.context().thinkers();
    }

    void addClass(String module, String name, Class<?> type) throws ModuleException {
        String subject = "module " + module + " links " + name + " to " + type.getSimpleName();
        if (!Entity.class.isAssignableFrom(type) || Modifier.isAbstract(type.getModifiers())) {
            throw new ModuleException(subject + ", which must extend Entity and not be abstract");
        }
        try {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            MethodHandle factory = MethodHandles.lookup()
                    .unreflectConstructor(constructor)
                    .asType(MethodType.methodType(Entity.class));
            int number = Objects.requireNonNull(
                    machine.cartridge().program().entityTypes().get(name));
            classes.put(
                    name, new EntityClass(new ModuleCallback(module, "the constructor of " + name, factory), number));
            if (type.getMethod("touch", Thinker.class).getDeclaringClass() != Entity.class) {
                overridesTouch.add(type);
            }
        } catch (ReflectiveOperationException e) {
            throw new ModuleException(
                    subject + ", which needs a constructor without parameters, and to be static if it is nested", e);
        }
    }

    void warnOfUnknownHookTypes() {
        if (!hooks.isEmpty()) {
            hooks.warnOfUnknownTypes(
                    machine.cartridge().program(), machine.context().host());
        }
    }

    boolean isEmpty() {
        return classes.isEmpty() && hooks.isEmpty();
    }

    int createEntity(String name) {
        EntityClass entityClass = classes.get(name.toLowerCase(Locale.ROOT));
        if (entityClass == null) {
            return 0;
        }
        Entity entity;
        try {
            entity = (Entity) entityClass.constructor().target().invokeExact();
        } catch (Throwable thrown) {
            return callGuard.failed(
                    entityClass.constructor().module(),
                    entityClass.constructor().name(),
                    thrown);
        }
        Edict edict = edicts.attach(machine.scheduler().createEntity(entityClass.type()), entity);
        machine.scheduler().runAs(edict.id(), () -> dispatch(Dispatch.SPAWN, edict, null));
        return edict.id();
    }

    void processStarting(int id) {
        Edict edict = hooks.watches(Dispatch.SPAWN, id) ? edicts.of(id) : null;
        if (edict != null) {
            dispatch(Dispatch.SPAWN, edict, null);
        }
    }

    /** Runs an entity's turn. The scheduler has already made it the running process. */
    void think(int id) {
        Edict edict = edicts.of(id);
        if (edict != null) {
            if (edict.isReadyToThink()) {
                dispatch(Dispatch.THINK, edict, null);
            }
            touchOthers(edict);
        }
    }

    /**
     * Runs the hooks before a DIV process's turn. If one supersedes the turn, also runs {@link #afterTurn} and returns
     * true.
     */
    boolean beforeTurn(int id) {
        Edict edict = hooks.watches(Dispatch.THINK, id) ? edicts.of(id) : null;
        boolean superseded = edict != null && hooks.run(Dispatch.THINK, false, edict, null);
        if (superseded) {
            afterTurn(id);
        }
        return superseded;
    }

    void afterTurn(int id) {
        Edict edict = hooks.watches(Dispatch.THINK, id) || hooks.watches(Dispatch.TOUCH, id) ? edicts.of(id) : null;
        if (edict != null && edict.entity() == null) {
            hooks.run(Dispatch.THINK, true, edict, null);
            touchOthers(edict);
        }
    }

    boolean use(int id, int activatorId) {
        Edict edict = edicts.of(id);
        if (edict == null || (edict.entity() == null && !hooks.watches(Dispatch.USE, id))) {
            return false;
        }
        // Between turns no process is running, and then the thinker is its own activator.
        Thinker activator = Objects.requireNonNullElse(edicts.handle(activatorId), edict.handle());
        machine.scheduler().runAs(id, () -> dispatch(Dispatch.USE, edict, activator));
        return true;
    }

    void removing(int id) {
        Edict edict = thinkers.isEntity(id) || hooks.watches(Dispatch.REMOVED, id) ? edicts.of(id) : null;
        if (edict != null) {
            machine.scheduler().runAs(id, () -> dispatch(Dispatch.REMOVED, edict, null));
        }
    }

    /** Stops once the thinker has been killed or put to sleep, so that a bullet hits one target. */
    private void touchOthers(Edict self) {
        Entity entity = self.entity();
        if (!(entity != null && overridesTouch.contains(entity.getClass()))
                && !hooks.watches(Dispatch.TOUCH, self.id())) {
            return;
        }
        int other = 0;
        while (self.exists() && ProcessStatus.isPresent(self.status())) {
            other = machine.video()
                    .nextTouching(self.id(), other == 0 ? thinkers.firstId() : other + thinkers.stride());
            Thinker touched = edicts.handle(other);
            if (touched == null) {
                return;
            }
            dispatch(Dispatch.TOUCH, self, touched);
        }
    }

    private void dispatch(Dispatch dispatch, Edict edict, @Nullable Thinker other) {
        try {
            callWithHooks(dispatch, edict, other);
        } catch (SlotReusedException e) {
            // The thinker was removed while running and its slot has been reused, so its code ends here, as a process's
            // would.
            callGuard.afterCall();
        }
    }

    private void callWithHooks(Dispatch dispatch, Edict edict, @Nullable Thinker other) {
        boolean superseded = hooks.run(dispatch, false, edict.handle(), other);
        Entity entity = edict.entity();
        if (entity != null && !superseded && edict.exists()) {
            try {
                call(entity, dispatch, other);
                callGuard.afterCall();
            } catch (Throwable thrown) {
                String what = dispatch.name().toLowerCase(Locale.ROOT) + " of " + thinkers.nameOf(edict.id());
                callGuard.failed(
                        String.valueOf(entity.getClass().getClassLoader().getName()), what, thrown);
            }
        }
        hooks.run(dispatch, true, edict.handle(), other);
    }

    private static void call(Entity entity, Dispatch dispatch, @Nullable Thinker other) {
        switch (dispatch) {
            case SPAWN -> entity.spawn();
            case THINK -> entity.think();
            case TOUCH -> entity.touch(Objects.requireNonNull(other));
            case USE -> entity.use(Objects.requireNonNull(other));
            case REMOVED -> entity.removed();
        }
    }
}

package trece.loader.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import trece.loader.link.LinkedModule;
import trece.loader.runtime.ModuleWatchdog;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/** Saves and loads the fields of all the modules of a console. They form one graph, since modules can share objects. */
public final class ModuleState {
    /**
     * Version 2 added what version 1 lost: a buffer's mark, capacities, whether a string is interned, the kind of an
     * immutable list, the layout of a heap, and the contents of an interface's arrays.
     */
    private static final int VERSION = 2;

    private final List<LinkedModule> modules;
    private final List<Class<?>> classes = new ArrayList<>();
    private final TypeNames types;
    private final FieldCodec fields;
    private final List<Codec<?>> codecs = new ArrayList<>();
    private final ConstantObjects constants;

    /**
     * Must be called after the modules have started: at once if {@link #needsEarlyStart}, else before the first save or
     * load.
     *
     * @param engineCodecs for the console's own objects that a module may keep
     * @param engineObjects what a module may keep but does not own, such as {@code buffer}, by name
     */
    public ModuleState(
            List<LinkedModule> modules, List<Codec<?>> engineCodecs, Supplier<Map<String, Object>> engineObjects) {
        this.modules = modules;
        modules.forEach(module -> classes.addAll(module.classes()));
        types = new TypeNames(modules);
        fields = new FieldCodec(types);
        codecs.addAll(ValueCodecs.all());
        codecs.addAll(engineCodecs);
        codecs.addAll(ObjectCodecs.all(types, fields));
        codecs.addAll(CollectionCodecs.all(types));
        codecs.addAll(HashedCodecs.all());
        codecs.addAll(SortedCodecs.all());
        codecs.addAll(FixedListCodecs.all());
        codecs.add(new LambdaCodec(types, classes));
        codecs.add(new ByteBufferCodec());
        constants = new ConstantObjects(classes, types, fields, codecs, engineObjects);
    }

    /** Whether the modules have objects whose initial values must be recorded before the first frame. */
    public static boolean needsEarlyStart(List<LinkedModule> modules) {
        for (LinkedModule module : modules) {
            if (ConstantObjects.mayFreeze(module.classes())) {
                return true;
            }
        }
        return false;
    }

    /** Saves the static fields, and the further {@code roots} that the console holds for the modules. */
    public void save(StateWriter state, List<?> roots) {
        GraphWriter out = new GraphWriter(state, codecs, constants.forSaving());
        state.putInt(VERSION);
        state.putString(moduleNames());
        out.putReference(new ArrayList<>(roots));
        out.putReference(constants.copyArrays());
        out.putCount(classes.size());
        for (Class<?> type : classes) {
            out.putName(types.nameOf(type));
            fields.write(fields.ofClass(type), null, out);
            out.putReference(type.getEnumConstants());
        }
        out.finish();
        if (out.hasKeyChecks()) {
            runModuleCode(out::runKeyChecks, out.objects());
        }
    }

    /** Sets the static fields, and returns the roots that were saved with them. */
    public List<?> load(StateReader state) {
        int version = state.getInt(1, VERSION);
        String saved = state.getString();
        if (!saved.equals(moduleNames())) {
            throw new StateException("it was saved with the modules " + saved + ", not " + moduleNames());
        }
        GraphReader in = new GraphReader(state, version, codecs, constants.forLoading());
        try {
            List<?> roots = (List<?>) Objects.requireNonNull(in.getReference());
            List<?> arrays = version == 1 ? null : (List<?>) Objects.requireNonNull(in.getReference());
            for (int count = in.getCount(); count > 0; count--) {
                fields.read(fields.ofClass(types.ofModule(in.getName())), null, in);
                in.getReference();
            }
            in.finish();
            if (arrays != null) {
                constants.restoreArrays(arrays);
            }
            if (in.hasDeferred()) {
                runModuleCode(in::runDeferred, in.objects());
            }
            return roots;
        } catch (StateException e) {
            throw e;
        } catch (RuntimeException | AssertionError | StackOverflowError | ModuleWatchdog.Runaway e) {
            throw new StateException("it is damaged: the modules' objects do not fit together", e);
        }
    }

    private String moduleNames() {
        return modules.stream().map(LinkedModule::getName).collect(Collectors.joining(", ", "[", "]"));
    }

    /**
     * Runs an action that calls the modules' comparators or hash codes. Saving and loading must not show in the game,
     * so whatever those assign to fields is undone, and they use none of a frame's fuel.
     */
    private void runModuleCode(Runnable action, List<Object> objects) {
        Runnable undo = fields.backUp(objects, classes);
        modules.forEach(module -> module.watchdog().restart());
        try {
            action.run();
        } finally {
            undo.run();
            modules.forEach(module -> module.watchdog().restart());
        }
    }
}

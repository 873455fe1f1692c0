package trece.loader.state;

import java.lang.reflect.Modifier;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import trece.loader.link.LinkedModule;
import trece.loader.runtime.ModuleWatchdog;
import trece.loader.runtime.WasFinal;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/** Saves and loads the fields of all the modules of a console. They form one graph, since modules can share objects. */
public final class ModuleState {
    private static final int VERSION = 1;

    private final List<LinkedModule> modules;
    private final List<Class<?>> classes = new ArrayList<>();
    private final TypeNames types;
    private final FieldCodec fields;
    private final List<Codec<?>> codecs = new ArrayList<>();
    private final Supplier<Map<String, Object>> engineObjects;

    /**
     * Immutable objects that every console creates for itself, such as a static final Pattern. A state holds only their
     * names.
     */
    private final Map<String, Object> constants = new TreeMap<>();

    /**
     * Must be called after the modules have been initialised.
     *
     * @param engineCodecs for the console's own objects that a module may keep
     * @param engineObjects what a module may keep but does not own, such as {@code buffer}, by name
     */
    public ModuleState(
            List<LinkedModule> modules, List<Codec<?>> engineCodecs, Supplier<Map<String, Object>> engineObjects) {
        this.modules = modules;
        this.engineObjects = engineObjects;
        modules.forEach(module -> classes.addAll(module.classes()));
        types = new TypeNames(modules);
        fields = new FieldCodec(types);
        codecs.addAll(ValueCodecs.all());
        codecs.addAll(engineCodecs);
        codecs.addAll(ObjectCodecs.all(types, fields));
        codecs.addAll(CollectionCodecs.all(types));
        codecs.add(new LambdaCodec(types, classes));
        codecs.add(new ByteBufferCodec());
        constants.put("Comparator.reverseOrder", Comparator.reverseOrder());
        constants.put("String.CASE_INSENSITIVE_ORDER", String.CASE_INSENSITIVE_ORDER);
        classes.forEach(this::findConstants);
    }

    /** Saves the static fields, and the further {@code roots} that the console holds for the modules. */
    public void save(StateWriter state, List<?> roots) {
        GraphWriter out = new GraphWriter(state, codecs, allConstants());
        state.putInt(VERSION);
        state.putString(moduleNames());
        out.putReference(new ArrayList<>(roots));
        state.putInt(classes.size());
        for (Class<?> type : classes) {
            out.putName(types.nameOf(type));
            fields.write(fields.ofClass(type), null, out);
            out.putReference(type.getEnumConstants());
        }
        out.finish();
    }

    /** Sets the static fields, and returns the roots that were saved with them. */
    public List<?> load(StateReader state) {
        state.getInt(VERSION, VERSION);
        String saved = state.getString();
        if (!saved.equals(moduleNames())) {
            throw new StateException("it was saved with the modules " + saved + ", not " + moduleNames());
        }
        GraphReader in = new GraphReader(state, codecs, allConstants());
        try {
            List<?> roots = (List<?>) Objects.requireNonNull(in.getReference());
            for (int count = in.getCount(); count > 0; count--) {
                fields.read(fields.ofClass(types.ofModule(in.getName())), null, in);
                in.getReference();
            }
            in.finish();
            return roots;
        } catch (StateException e) {
            throw e;
        } catch (RuntimeException | StackOverflowError | ModuleWatchdog.Runaway e) {
            throw new StateException("it is damaged: the modules' objects do not fit together", e);
        }
    }

    private String moduleNames() {
        return modules.stream().map(LinkedModule::getName).collect(Collectors.joining(", ", "[", "]"));
    }

    private Map<String, Object> allConstants() {
        Map<String, Object> all = new TreeMap<>(constants);
        all.putAll(engineObjects.get());
        return all;
    }

    private void findConstants(Class<?> type) {
        fields.ofClass(type).forEach((name, field) -> {
            if (field.isAnnotationPresent(WasFinal.class)) {
                addIfConstant(name, FieldCodec.get(field, null));
            }
        });
        for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
            fields.ofInstance(constant.getClass()).forEach((name, field) -> {
                if (Modifier.isFinal(field.getModifiers())) {
                    addIfConstant(((Enum<?>) constant).name() + " " + name, FieldCodec.get(field, constant));
                }
            });
        }
    }

    /** A lambda that captures nothing has no state, and a comparator is assumed to have none. */
    private void addIfConstant(String name, @Nullable Object value) {
        if (value == null) {
            return;
        }
        boolean stateless = value.getClass().isHidden() && value.getClass().getDeclaredFields().length == 0;
        boolean comparator =
                value instanceof Comparator && (value.getClass().isHidden() || !TypeNames.isOfModule(value.getClass()));
        if (stateless || comparator || value instanceof Pattern || value instanceof Charset) {
            constants.put(name, value);
        }
    }
}

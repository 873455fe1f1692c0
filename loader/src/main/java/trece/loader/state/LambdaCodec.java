package trece.loader.state;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trece.loader.link.MethodHandleCalls;
import trece.loader.patch.LambdaPatch;

/**
 * Saves a module's lambda or method reference as the name of its {@link LambdaPatch factory method} and what it
 * captured.
 */
final class LambdaCodec implements Codec<Object> {
    private final TypeNames types;
    private final List<Class<?>> classes;
    private final Map<Class<?>, Method> factoryOfClass = new HashMap<>();

    LambdaCodec(TypeNames types, List<Class<?>> classes) {
        this.types = types;
        this.classes = classes;
    }

    @Override
    public String name() {
        return "lambda";
    }

    @Override
    public boolean accepts(Object value) {
        return value.getClass().isHidden() && factories().containsKey(value.getClass());
    }

    @Override
    public void writeHeader(Object lambda, GraphWriter out) {
        Method factory = Objects.requireNonNull(factories().get(lambda.getClass()));
        out.putName(types.nameOf(factory.getDeclaringClass()));
        out.putName(factory.getName());
        for (int i = 1; i <= factory.getParameterCount(); i++) {
            try {
                // The JDK has named the fields for captured values like this since Java 8.
                Field captured = lambda.getClass().getDeclaredField("arg$" + i);
                captured.setAccessible(true);
                out.putReference(FieldCodec.get(captured, lambda));
            } catch (NoSuchFieldException e) {
                throw out.unsupported(lambda.getClass());
            }
        }
    }

    @Override
    public Object readHeader(GraphReader in) {
        Class<?> owner = types.ofModule(in.getName());
        String name = in.getName();
        Method factory = factoriesOf(owner)
                .filter(method -> method.getName().equals(name))
                .findFirst()
                .orElseThrow();
        @Nullable Object[] captured = new Object[factory.getParameterCount()];
        Arrays.setAll(captured, i -> in.getReference());
        return create(factory, captured);
    }

    /**
     * Maps each lambda class to its factory. The class is known only from an instance, so each factory is called with
     * zeros and nulls.
     */
    private Map<Class<?>, Method> factories() {
        if (factoryOfClass.isEmpty()) {
            classes.stream().flatMap(LambdaCodec::factoriesOf).forEach(factory -> {
                Object[] zeros = Stream.of(factory.getParameterTypes())
                        .map(type -> Array.get(Array.newInstance(type, 1), 0))
                        .toArray();
                factoryOfClass.put(create(factory, zeros).getClass(), factory);
            });
        }
        return factoryOfClass;
    }

    private static Stream<Method> factoriesOf(Class<?> type) {
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> method.isSynthetic() && method.getName().startsWith(LambdaPatch.FACTORY_PREFIX));
    }

    private static Object create(Method factory, @Nullable Object[] captured) {
        return Objects.requireNonNull(MethodHandleCalls.call(MethodHandleCalls.of(factory), captured));
    }
}

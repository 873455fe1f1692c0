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

/** Saves a module's lambda or method reference as the name of its {@link LambdaPatch maker} and what it captured. */
final class LambdaCodec implements Codec<Object> {
    private final TypeNames types;
    private final List<Class<?>> classes;
    private final Map<Class<?>, Method> makerOfClass = new HashMap<>();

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
        return value.getClass().isHidden() && makers().containsKey(value.getClass());
    }

    @Override
    public void writeHead(Object lambda, GraphWriter out) {
        Method maker = Objects.requireNonNull(makers().get(lambda.getClass()));
        out.putName(types.nameOf(maker.getDeclaringClass()));
        out.putName(maker.getName());
        for (int i = 1; i <= maker.getParameterCount(); i++) {
            try {
                // The JDK's name for it, since Java 8.
                Field captured = lambda.getClass().getDeclaredField("arg$" + i);
                captured.setAccessible(true);
                out.putReference(FieldCodec.get(captured, lambda));
            } catch (NoSuchFieldException e) {
                throw out.refusal(lambda.getClass());
            }
        }
    }

    @Override
    public Object readHead(GraphReader in) {
        Class<?> owner = types.ofModule(in.getName());
        String name = in.getName();
        Method maker = makersOf(owner)
                .filter(method -> method.getName().equals(name))
                .findFirst()
                .orElseThrow();
        @Nullable Object[] captured = new Object[maker.getParameterCount()];
        Arrays.setAll(captured, i -> in.getReference());
        return make(maker, captured);
    }

    /** Only a lambda tells its class, so each maker is asked for one that captures zeros and nulls. */
    private Map<Class<?>, Method> makers() {
        if (makerOfClass.isEmpty()) {
            classes.stream().flatMap(LambdaCodec::makersOf).forEach(maker -> {
                Object[] blanks = Stream.of(maker.getParameterTypes())
                        .map(type -> Array.get(Array.newInstance(type, 1), 0))
                        .toArray();
                makerOfClass.put(make(maker, blanks).getClass(), maker);
            });
        }
        return makerOfClass;
    }

    private static Stream<Method> makersOf(Class<?> type) {
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> method.isSynthetic() && method.getName().startsWith(LambdaPatch.MAKER));
    }

    private static Object make(Method maker, @Nullable Object[] captured) {
        return Objects.requireNonNull(MethodHandleCalls.call(MethodHandleCalls.of(maker), captured));
    }
}

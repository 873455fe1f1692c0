package trece.loader.state;

import java.util.function.BiConsumer;
import java.util.function.Function;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/** How one kind of object is saved. Its name is part of the format. */
public interface Codec<T> {
    /** The codec of a class whose objects hold no references. */
    static <T> Codec<T> of(
            String name, Class<T> type, BiConsumer<StateWriter, T> writer, Function<StateReader, T> reader) {
        return new Codec<>() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public boolean accepts(Object value) {
                return value.getClass() == type;
            }

            @Override
            public void writeHead(T value, GraphWriter out) {
                writer.accept(out.raw(), value);
            }

            @Override
            public T readHead(GraphReader in) {
                return reader.apply(in.raw());
            }
        };
    }

    String name();

    boolean accepts(Object value);

    /** Writes what it takes to allocate the object. */
    default void writeHead(T value, GraphWriter out) {}

    T readHead(GraphReader in);

    /** Writes the rest, where references belong. */
    default void writeBody(T value, GraphWriter out) {}

    /** The objects that this reads references to may not have their own bodies yet. */
    default void readBody(T value, GraphReader in) {}
}

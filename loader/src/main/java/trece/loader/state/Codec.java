package trece.loader.state;

import java.util.function.BiConsumer;
import java.util.function.Function;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/** Saves and loads one kind of object. Save states hold its name. */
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
            public void writeHeader(T value, GraphWriter out) {
                writer.accept(out.raw(), value);
            }

            @Override
            public T readHeader(GraphReader in) {
                return reader.apply(in.raw());
            }
        };
    }

    String name();

    boolean accepts(Object value);

    /** Writes what is needed to allocate the object. */
    default void writeHeader(T value, GraphWriter out) {}

    T readHeader(GraphReader in);

    /** Writes the rest. References belong here, since only these may form a cycle. */
    default void writeContents(T value, GraphWriter out) {}

    /** The objects that this reads references to may not have their own contents yet. */
    default void readContents(T value, GraphReader in) {}
}

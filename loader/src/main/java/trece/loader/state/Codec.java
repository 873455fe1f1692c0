package trece.loader.state;

import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/** Saves and loads one kind of object. Save states hold its name. */
public interface Codec<T> {
    /** The codec of a class whose objects hold no references. */
    static <T> Codec<T> of(
            String name, Class<T> type, BiConsumer<StateWriter, T> writer, Function<StateReader, T> reader) {
        return headerOnly(
                name,
                value -> value.getClass() == type,
                (value, out) -> writer.accept(out.raw(), value),
                in -> reader.apply(in.raw()));
    }

    /** The codec of a class whose objects are complete once their header is read. */
    static <T> Codec<T> headerOnly(
            String name,
            Predicate<Object> accepts,
            BiConsumer<T, GraphWriter> writer,
            Function<GraphReader, T> reader) {
        return new Codec<>() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public boolean accepts(Object value) {
                return accepts.test(value);
            }

            @Override
            public void writeHeader(T value, GraphWriter out) {
                writer.accept(value, out);
            }

            @Override
            public T readHeader(GraphReader in) {
                return reader.apply(in);
            }
        };
    }

    String name();

    /** The answer must depend only on the class of the value. */
    boolean accepts(Object value);

    /** Writes what is needed to allocate the object. */
    default void writeHeader(T value, GraphWriter out) {}

    T readHeader(GraphReader in);

    /** Writes the rest. References belong here, since only these may form a cycle. */
    default void writeContents(T value, GraphWriter out) {}

    /** The objects that this reads references to may not have their own contents yet. */
    default void readContents(T value, GraphReader in) {}
}

package trece.loader.state;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Accepts any object, for the checksums of {@link ConstantObjects}; what it writes is never read. Of a comparator that
 * the JDK made it writes the key extractors and comparators that a module gave it, and of anything else nothing.
 */
final class OpaqueCodec implements Codec<Object> {
    @Override
    public String name() {
        return "opaque";
    }

    @Override
    public boolean accepts(Object value) {
        return true;
    }

    @Override
    public Object readHeader(GraphReader in) {
        throw new UnsupportedOperationException("no state holds an opaque object");
    }

    @Override
    public void writeContents(Object value, GraphWriter out) {
        if (value instanceof Comparator) {
            out.putAll(moduleObjectsIn(value));
        }
    }

    /** Reflection cannot see into the JDK's comparators, but they are serialisable, and that visits what they hold. */
    private static List<Object> moduleObjectsIn(Object comparator) {
        List<Object> found = new ArrayList<>();
        try (ObjectOutputStream visitor = new ObjectOutputStream(OutputStream.nullOutputStream()) {
            {
                enableReplaceObject(true);
            }

            @Override
            protected @Nullable Object replaceObject(Object part) {
                if (TypeNames.isOfModule(part.getClass())) {
                    found.add(part);
                    return null;
                }
                return part instanceof Serializable ? part : null;
            }
        }) {
            visitor.writeObject(comparator);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found;
    }
}

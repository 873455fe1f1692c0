package trece.loader.state;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;

/** Saves a buffer as a range of its backing array, which others may share. Its mark is not kept. */
final class ByteBufferCodec implements Codec<ByteBuffer> {
    @Override
    public String name() {
        return "ByteBuffer";
    }

    @Override
    public boolean accepts(Object value) {
        return value instanceof ByteBuffer buffer && buffer.hasArray();
    }

    @Override
    @SuppressWarnings("ByteBufferBackingArray") // The offset is saved with it.
    public void writeHeader(ByteBuffer buffer, GraphWriter out) {
        out.putReference(buffer.array());
        out.raw().putInt(buffer.arrayOffset());
        out.raw().putInt(buffer.capacity());
        out.raw().putInt(buffer.limit());
        out.raw().putInt(buffer.position());
        out.raw().putBoolean(buffer.order().equals(ByteOrder.BIG_ENDIAN));
    }

    @Override
    public ByteBuffer readHeader(GraphReader in) {
        return ByteBuffer.wrap((byte[]) Objects.requireNonNull(in.getReference()))
                .slice(in.raw().getInt(), in.raw().getInt())
                .limit(in.raw().getInt())
                .position(in.raw().getInt())
                .order(in.raw().getBoolean() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    }
}

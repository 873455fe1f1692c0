package trece.loader.state;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.InvalidMarkException;
import java.util.Objects;

/** Saves a buffer as a range of its backing array, which others may share. */
final class ByteBufferCodec implements Codec<ByteBuffer> {
    private static final int NO_MARK = -1;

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
        out.raw().putInt(markOf(buffer));
    }

    @Override
    public ByteBuffer readHeader(GraphReader in) {
        ByteBuffer buffer = ByteBuffer.wrap((byte[]) Objects.requireNonNull(in.getReference()))
                .slice(in.raw().getInt(), in.raw().getInt())
                .limit(in.raw().getInt())
                .position(in.raw().getInt())
                .order(in.raw().getBoolean() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        int position = buffer.position();
        int mark = in.version() == 1 ? NO_MARK : in.raw().getInt(NO_MARK, position);
        return mark == NO_MARK ? buffer : buffer.position(mark).mark().position(position);
    }

    private static int markOf(ByteBuffer buffer) {
        try {
            return buffer.duplicate().reset().position();
        } catch (InvalidMarkException e) {
            return NO_MARK;
        }
    }
}

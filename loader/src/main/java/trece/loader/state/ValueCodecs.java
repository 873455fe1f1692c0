package trece.loader.state;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/** The codecs of objects without references: strings, boxed numbers, arrays of numbers and the like. */
final class ValueCodecs {
    private ValueCodecs() {}

    @SuppressWarnings("JdkObsolete") // Modules may use StringBuffer.
    static List<Codec<?>> all() {
        List<Codec<?>> codecs = new ArrayList<>(List.of(
                Codec.headerOnly("String", String.class::isInstance, ValueCodecs::putString, ValueCodecs::getString),
                builder(
                        StringBuilder.class,
                        StringBuilder::capacity,
                        (size, text) -> new StringBuilder(size).append(text)),
                builder(
                        StringBuffer.class,
                        StringBuffer::capacity,
                        (size, text) -> new StringBuffer(size).append(text)),
                Codec.headerOnly(
                        "BitSet",
                        value -> value.getClass() == BitSet.class,
                        ValueCodecs::putBits,
                        ValueCodecs::getBits),
                asString(BigInteger.class, BigInteger::new),
                asString(BigDecimal.class, BigDecimal::new),
                asString(AtomicBoolean.class, text -> new AtomicBoolean(Boolean.parseBoolean(text))),
                asString(AtomicInteger.class, text -> new AtomicInteger(Integer.parseInt(text))),
                asString(AtomicLong.class, text -> new AtomicLong(Long.parseLong(text))),
                Codec.of("byte[]", byte[].class, StateWriter::putBytes, StateReader::getBytes),
                Codec.of("int[]", int[].class, StateWriter::putInts, StateReader::getInts),
                array(
                        short[].class,
                        Short.BYTES,
                        (bytes, array) -> bytes.asShortBuffer().put(array),
                        (bytes, array) -> bytes.asShortBuffer().get(array)),
                array(
                        char[].class,
                        Character.BYTES,
                        (bytes, array) -> bytes.asCharBuffer().put(array),
                        (bytes, array) -> bytes.asCharBuffer().get(array)),
                array(
                        long[].class,
                        Long.BYTES,
                        (bytes, array) -> bytes.asLongBuffer().put(array),
                        (bytes, array) -> bytes.asLongBuffer().get(array)),
                array(
                        float[].class,
                        Float.BYTES,
                        (bytes, array) -> bytes.asFloatBuffer().put(array),
                        (bytes, array) -> bytes.asFloatBuffer().get(array)),
                array(
                        double[].class,
                        Double.BYTES,
                        (bytes, array) -> bytes.asDoubleBuffer().put(array),
                        (bytes, array) -> bytes.asDoubleBuffer().get(array)),
                array(boolean[].class, 1, ValueCodecs::putFlags, ValueCodecs::getFlags)));
        for (Class<?> box : List.of(
                Boolean.class,
                Byte.class,
                Short.class,
                Character.class,
                Integer.class,
                Long.class,
                Float.class,
                Double.class)) {
            codecs.add(boxed(box));
        }
        return codecs;
    }

    /** Records whether the string is the interned one, so that {@code ==} against a literal gives the same answer. */
    @SuppressWarnings({"ReferenceEquality", "StringOperationCanBeSimplified"
    }) // Interning a copy leaves the string out of the pool.
    private static void putString(String string, GraphWriter out) {
        putText(out.raw(), string);
        out.raw().putBoolean(new String(string).intern() == string);
    }

    private static String getString(GraphReader in) {
        String string = getText(in.raw());
        return in.version() == 1 || in.raw().getBoolean() ? string.intern() : string;
    }

    /** {@code create} takes the capacity and the text. */
    private static <T extends CharSequence> Codec<T> builder(
            Class<T> type, ToIntFunction<T> capacity, BiFunction<Integer, String, T> create) {
        return Codec.headerOnly(
                type.getSimpleName(),
                type::isInstance,
                (builder, out) -> {
                    putText(out.raw(), builder);
                    out.raw().putInt(capacity.applyAsInt(builder));
                },
                in -> {
                    String text = getText(in.raw());
                    return create.apply(in.getCapacity(text.length()), text);
                });
    }

    private static void putBits(BitSet bits, GraphWriter out) {
        out.raw().putBytes(bits.toByteArray());
        out.raw().putInt(bits.size());
    }

    private static BitSet getBits(GraphReader in) {
        BitSet saved = BitSet.valueOf(in.raw().getBytes());
        BitSet bits = new BitSet(in.getCapacity(saved.length()));
        bits.or(saved);
        return bits;
    }

    /** For a class whose whole value is in its {@code toString}. */
    private static <T> Codec<T> asString(Class<T> type, Function<String, T> parse) {
        return Codec.of(
                type.getSimpleName(),
                type,
                (out, value) -> putText(out, String.valueOf(value)),
                in -> parse.apply(getText(in)));
    }

    private static <T> Codec<T> boxed(Class<T> box) {
        Class<?> primitive = MethodType.methodType(box).unwrap().returnType();
        return Codec.of(
                box.getSimpleName(),
                box,
                (out, value) -> out.putLong(PrimitiveBits.of(value)),
                in -> box.cast(PrimitiveBits.to(primitive, in.getLong())));
    }

    private static <T> Codec<T> array(
            Class<T> type, int bytesEach, BiConsumer<ByteBuffer, T> put, BiConsumer<ByteBuffer, T> get) {
        return Codec.of(
                type.getSimpleName(),
                type,
                (out, array) -> {
                    ByteBuffer bytes = ByteBuffer.allocate(Array.getLength(array) * bytesEach)
                            .order(ByteOrder.LITTLE_ENDIAN);
                    put.accept(bytes, array);
                    out.putBytes(bytes.array());
                },
                in -> {
                    ByteBuffer bytes = ByteBuffer.wrap(in.getBytes()).order(ByteOrder.LITTLE_ENDIAN);
                    T array = type.cast(Array.newInstance(type.componentType(), bytes.limit() / bytesEach));
                    get.accept(bytes, array);
                    return array;
                });
    }

    /** As chars, since a Java string need not be valid Unicode. */
    private static void putText(StateWriter out, CharSequence text) {
        out.putInts(text.chars().toArray());
    }

    private static String getText(StateReader in) {
        int[] characters = in.getInts();
        return new String(characters, 0, characters.length);
    }

    private static void putFlags(ByteBuffer bytes, boolean[] flags) {
        for (boolean flag : flags) {
            bytes.put((byte) (flag ? 1 : 0));
        }
    }

    private static void getFlags(ByteBuffer bytes, boolean[] flags) {
        for (int i = 0; i < flags.length; i++) {
            flags[i] = bytes.get() != 0;
        }
    }
}

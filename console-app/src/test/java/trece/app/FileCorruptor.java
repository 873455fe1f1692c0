package trece.app;

import java.util.Arrays;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/** Generates damaged versions of a valid file. */
public final class FileCorruptor {
    private FileCorruptor() {}

    /** The file cut short, with bytes changed, or replaced by noise. */
    public static Arbitrary<byte[]> to(byte[] good) {
        Arbitrary<Integer> places =
                Arbitraries.integers().between(0, good.length - 1).withDistribution(RandomDistribution.uniform());
        return Arbitraries.oneOf(
                places.map(length -> Arrays.copyOf(good, length)),
                Combinators.combine(
                                places.set().ofMinSize(1).ofMaxSize(3),
                                Arbitraries.integers().between(1, 255))
                        .as((changed, bits) -> {
                            byte[] bad = good.clone();
                            changed.forEach(at -> bad[at] = (byte) (bad[at] ^ bits));
                            return bad;
                        }),
                Arbitraries.bytes().array(byte[].class).ofMaxSize(100));
    }
}

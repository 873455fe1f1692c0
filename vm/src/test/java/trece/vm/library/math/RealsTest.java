package trece.vm.library.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RealsTest {
    @Test
    void everyAngleOfATurnRoundsAsStrictMathDoes() {
        assertThat(IntStream.rangeClosed(-Reals.HALF_TURN, Reals.HALF_TURN)
                        .filter(angle -> !isStrict(angle, 1000) || !isStrict(angle, Integer.MAX_VALUE)))
                .isEmpty();
    }

    @Property(seed = "1")
    boolean anyAngleAndScaleRoundAsStrictMathDoes(@ForAll int angle, @ForAll int scale) {
        return isStrict(angle, scale);
    }

    @Test
    void whatDoesNotFitIsMinInt() {
        assertThat(Reals.truncate(2147483647.9)).isEqualTo(Integer.MAX_VALUE);
        assertThat(Reals.truncate(2147483648.0)).isEqualTo(Integer.MIN_VALUE);
        assertThat(Reals.truncate(-1e30)).isEqualTo(Integer.MIN_VALUE);
        assertThat(Reals.truncate(Double.NaN)).isEqualTo(Integer.MIN_VALUE);
    }

    private static boolean isStrict(int angle, int scale) {
        double radians = Reals.radians(angle);
        return Reals.scaledCosine(angle, scale) == Reals.truncate(StrictMath.cos(radians) * scale)
                && Reals.scaledSine(angle, scale) == Reals.truncate(StrictMath.sin(radians) * scale);
    }
}

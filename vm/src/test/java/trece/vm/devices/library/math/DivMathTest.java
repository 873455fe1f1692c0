package trece.vm.devices.library.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DivMathTest {
    @Test
    void everyAngleOfATurnRoundsAsStrictMathDoes() {
        assertThat(IntStream.rangeClosed(-DivMath.HALF_TURN, DivMath.HALF_TURN)
                        .filter(angle -> !isStrict(angle, 1000) || !isStrict(angle, Integer.MAX_VALUE)))
                .isEmpty();
    }

    @Property(seed = "1")
    boolean anyAngleAndScaleRoundAsStrictMathDoes(@ForAll int angle, @ForAll int scale) {
        return isStrict(angle, scale);
    }

    @Test
    void whatDoesNotFitIsMinInt() {
        assertThat(DivMath.truncate(2147483647.9)).isEqualTo(Integer.MAX_VALUE);
        assertThat(DivMath.truncate(2147483648.0)).isEqualTo(Integer.MIN_VALUE);
        assertThat(DivMath.truncate(-1e30)).isEqualTo(Integer.MIN_VALUE);
        assertThat(DivMath.truncate(Double.NaN)).isEqualTo(Integer.MIN_VALUE);
    }

    private static boolean isStrict(int angle, int scale) {
        double radians = DivMath.radians(angle);
        return DivMath.scaledCosine(angle, scale) == DivMath.truncate(StrictMath.cos(radians) * scale)
                && DivMath.scaledSine(angle, scale) == DivMath.truncate(StrictMath.sin(radians) * scale);
    }
}

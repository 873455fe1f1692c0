package trece.vga.mode8;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixedPointTest {
    @ParameterizedTest
    @CsvSource({
        "65536, 131072, 32768",
        "-1, 131072, 0",
        "65536, 0, 0",
        "65536, 1, 2147483647",
        "65536, -1, -2147483648",
        "-2147483648, -1, 2147483647"
    })
    void divisionTruncatesAndClampsAndGivesZeroForZero(int a, int b, int quotient) {
        assertThat(FixedPoint.div(a, b)).isEqualTo(quotient);
    }

    @Test
    void theMostNegativeCoordinatesHaveABearing() {
        for (int other : new int[] {Integer.MIN_VALUE, -1, 0, 1, Integer.MAX_VALUE}) {
            assertThat(FixedPoint.whole(StepAngles.bearing(Integer.MIN_VALUE, other)))
                    .isBetween(0, StepAngles.TURN);
            assertThat(FixedPoint.whole(StepAngles.bearing(other, Integer.MIN_VALUE)))
                    .isBetween(0, StepAngles.TURN);
        }
    }
}

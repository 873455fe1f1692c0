package trece.vm.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditDistanceTest {
    @ParameterizedTest
    @CsvSource({"ship, ship, 0", "ship, shop, 1", "ship, ships, 1", "ship, sihp, 1", "ship, hips, 2", "'', ship, 4"})
    void eachSlipCountsOnce(String a, String b, int slips) {
        assertThat(EditDistance.distance(a, b)).isEqualTo(slips).isEqualTo(EditDistance.distance(b, a));
    }
}

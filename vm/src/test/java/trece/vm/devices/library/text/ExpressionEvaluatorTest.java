package trece.vm.devices.library.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionEvaluatorTest {
    @ParameterizedTest
    @CsvSource({
        "7mod4, 3",
        "7 modpi, 0",
        "sqrt4+1, 3",
        "pie + 1, 0",
        "1 << 33, 2",
        "sqrt 2147483648 + 1, 0",
        "1.5.5 + 1, 0",
        "1 &&& 1, 0",
        "'1\t+ 1', 0",
        "-2147483648 % -1 + 1, 1"
    })
    void tokensEndWhereDivEndsThem(String formula, int value) {
        assertThat(evaluate(formula)).isEqualTo(value);
    }

    @Test
    void nestingIsAMistakeOnlyFarPastRealUse() {
        assertThat(evaluate("(".repeat(500) + 7 + ")".repeat(500))).isEqualTo(7);
        assertThat(evaluate("(".repeat(100_000) + 7 + ")".repeat(100_000))).isZero();
        assertThat(evaluate("-".repeat(100_000) + 7)).isZero();
    }

    @Property(seed = "1")
    void bracketsChangeNoResult(
            @ForAll @Chars({'0', '7', '.', 'x', ' ', '-', '/', '%', '<', '!', '&'}) String formula) {
        assertThat(evaluate("(" + formula + ")")).isEqualTo(evaluate(formula));
    }

    private static int evaluate(String formula) {
        return ExpressionEvaluator.evaluate(formula.getBytes(ISO_8859_1));
    }
}

package trece.vm.devices.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyCodesTest {
    @ParameterizedTest
    @CsvSource({"esc, 1", "0, 11", "C_ENTER, 28", "point, 52", "space, 57", "c_center, 76", "f12, 88", "-, 0", "_a, 0"})
    void aNameGivesItsCode(String name, int code) {
        assertThat(KeyCodes.code(name)).isEqualTo(code);
    }

    @Test
    void everyNameLeadsBackToItself() {
        assertThat(KeyCodes.allNames())
                .doesNotHaveDuplicates()
                .allSatisfy(
                        name -> assertThat(KeyCodes.names(KeyCodes.code(name))).contains(name));
    }

    @ParameterizedTest
    @CsvSource({"1, 1, !", "p, p, P", "wave, `, ~", "backslash, \\, |", "slash, /, ?", "c_minus, -, -", "c_plus, +, +"})
    void keysTypeAsInTheUsLayout(String name, char plain, char shifted) {
        assertThat(KeyCodes.character(KeyCodes.code(name), false)).isEqualTo(plain);
        assertThat(KeyCodes.character(KeyCodes.code(name), true)).isEqualTo(shifted);
    }
}

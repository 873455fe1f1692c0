package trece.vm.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeysTest {
    @ParameterizedTest
    @CsvSource({"esc, 1", "0, 11", "C_ENTER, 28", "point, 52", "space, 57", "c_center, 76", "f12, 88", "-, 0", "_a, 0"})
    void aNameGivesItsCode(String name, int code) {
        assertThat(Keys.code(name)).isEqualTo(code);
    }

    @Test
    void everyNameLeadsBackToItself() {
        assertThat(Keys.allNames())
                .doesNotHaveDuplicates()
                .allSatisfy(name -> assertThat(Keys.names(Keys.code(name))).contains(name));
    }

    @ParameterizedTest
    @CsvSource({"1, 1, !", "p, p, P", "wave, `, ~", "backslash, \\, |", "slash, /, ?", "c_minus, -, -", "c_plus, +, +"})
    void keysTypeAsInTheUsLayout(String name, char plain, char shifted) {
        assertThat(Keys.character(Keys.code(name), false)).isEqualTo(plain);
        assertThat(Keys.character(Keys.code(name), true)).isEqualTo(shifted);
    }
}

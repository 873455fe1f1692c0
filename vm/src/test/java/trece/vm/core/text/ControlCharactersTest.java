package trece.vm.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ControlCharactersTest {
    @Test
    void controlAndFormattingCharactersBecomeVisible() {
        assertThat(ControlCharacters.escape("\u001B[2J\r\u009B\u202E\uFFFF")).isEqualTo("␛[2J␍\uFFFD\uFFFD\uFFFD");
    }

    @Test
    void tabsLineEndsAndLettersAreKept() {
        assertThat(ControlCharacters.escape("año\t1\r\n2\n")).isEqualTo("año\t1\n2\n");
    }
}

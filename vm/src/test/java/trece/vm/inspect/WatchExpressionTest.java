package trece.vm.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.vm.TestRig;

class WatchExpressionTest {
    private static final String SOURCE = """
            PROGRAM game;
            CONST limit = 9; hero = "Ana";
            GLOBAL boss; grid[1, 2] = 1, 2, 3, 4, 5, 6; STRING name = "Ana"; STRUCT team[1] lives = 3; END
            BEGIN boss = ship(2); LOOP FRAME; END END
            PROCESS ship(speed) BEGIN x = 40; LOOP FRAME; END END
            """;

    private final Inspector inspector = TestRig.boot(SOURCE).run(3).console().inspector();

    private Value evaluate(String text) {
        return inspector.evaluate(
                WatchExpression.parse(text), inspector.global("boss").get());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            x / speed + LIMIT                    | 29
            grid[speed - 1, speed]               | 6
            team[1].lives == 3 AND NOT x > 0     | 0
            father.son.x                         | 40
            ID == boss AND reserved.process_type == TYPE ship | 1
            name == hero AND name < 'Bea' AND name[1] == 'n'  | 1
            name + '!' + 33                      | Ana!!
            *(OFFSET grid + SIZEOF(grid) - 1)    | 6
            """)
    void evaluatesAsTheProcessWould(String text, String value) {
        assertThat(evaluate(text).text()).isEqualTo(value);
    }

    @Test
    void aVariableStaysLiveAndIsNamedByTheExpression() {
        Value lives = evaluate(" team[speed - 1].lives ");
        lives.setText("7");

        assertThat(lives.name()).isEqualTo("team[speed - 1].lives");
        assertThat(inspector.global("team[1].lives").get()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            sped          | did you mean speed?
            x = 3         | write ==
            x++           | would change
            rand(1, 2)    | calls no functions
            x 3           | expected an operator
            'open         | not closed
            x / y         | division by zero
            grid[2, 0]    | has no element
            [-5]          | outside memory
            y.x           | 0 is not the id of a process
            TYPE nobody   | no process named
            """)
    void anExpressionWithoutAValueSaysWhy(String text, String reason) {
        assertThatThrownBy(() -> evaluate(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(reason);
    }
}

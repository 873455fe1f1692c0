package trece.app.window.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.vm.inspect.WatchExpression;

class HoverExpressionTest {
    /** The pointer is on the character after the {@code @}. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = sc@ore + 1;             | score
            team[t[i]].@home[2].x = 1;  | team[t[i]].home[2]
            team[@i].x = 1;             | i
            x = father.son.@y;          | father.son.y
            x = @t[i++];                |
            x = @t[1                    |
            x @= 1;                     |
            """)
    void findsThePathThatEndsAtThePointer(String line, String expected) {
        assertThat(HoverExpression.at(line.replace("@", ""), line.indexOf('@')).map(WatchExpression::text))
                .isEqualTo(Optional.ofNullable(expected));
    }
}

package trece.app.window.debug;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import trece.app.window.debug.SyntaxHighlighter.Run;

class SyntaxHighlighterTest {
    private final SyntaxHighlighter highlighter = new SyntaxHighlighter();

    @Test
    void tellsKeywordsNumbersStringsAndCommentsApart() {
        assertThat(highlighter.next("If (x2>10) say(\"// end\"); // año"))
                .containsExactly(
                        new Run("If", "keyword"),
                        new Run(" (x2>", "plain"),
                        new Run("10", "number"),
                        new Run(") say(", "plain"),
                        new Run("\"// end\"", "string"),
                        new Run("); ", "plain"),
                        new Run("// año", "comment"));
    }

    @Test
    void blockCommentsNestAndSpanLines() {
        assertThat(highlighter.next("x /* a /* b */"))
                .containsExactly(new Run("x ", "plain"), new Run("/* a /* b */", "comment"));
        assertThat(highlighter.next("END */END"))
                .containsExactly(new Run("END */", "comment"), new Run("END", "keyword"));
    }
}

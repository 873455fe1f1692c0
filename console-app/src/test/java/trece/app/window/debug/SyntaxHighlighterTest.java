package trece.app.window.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import trece.app.window.debug.SyntaxHighlighter.Run;
import trece.vm.compiler.source.SourceFile;

class SyntaxHighlighterTest {
    private static List<List<Run>> lines(String text) {
        return SyntaxHighlighter.highlight(SourceFile.of("a.prg", text));
    }

    @Test
    void tellsKeywordsNumbersStringsAndCommentsApart() {
        assertThat(lines("If (x2>10) say(\"// end\"); // año").get(0))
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
    void tabsAlignAcrossRunsAndInvalidCharactersStayVisible() {
        assertThat(lines("IF\t{ 'a' 'b").get(0))
                .containsExactly(
                        new Run("IF", "keyword"),
                        new Run("  { ", "plain"),
                        new Run("'a'", "string"),
                        new Run(" ", "plain"),
                        new Run("'b", "string"));
    }

    @Test
    void blockCommentsNestAndSpanLines() {
        List<List<Run>> lines = lines("x /* a /* b */\nEND */END");

        assertThat(lines.get(0)).containsExactly(new Run("x ", "plain"), new Run("/* a /* b */", "comment"));
        assertThat(lines.get(1)).containsExactly(new Run("END */", "comment"), new Run("END", "keyword"));
    }
}

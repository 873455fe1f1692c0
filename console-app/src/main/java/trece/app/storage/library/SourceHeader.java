package trece.app.storage.library;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import trece.vm.compiler.source.SourceFile;

/** What the top of a program's source says about it. DIV's examples, and many games after them, have TITLE and AUTHOR comments. */
record SourceHeader(Optional<String> programName, Optional<String> title, Optional<String> author) {
    static final SourceHeader NONE = new SourceHeader(Optional.empty(), Optional.empty(), Optional.empty());

    private static final Pattern PROGRAM =
            Pattern.compile("(?im)(?:^|[;/])\\h{0,80}PROGRAM\\s{1,80}([\\p{L}\\w#$]{1,80})\\s{0,80};");
    private static final Pattern TITLE = comment("title|t[ií]tulo");
    private static final Pattern AUTHOR = comment("authors?|autor(?:es)?");

    static SourceHeader of(byte[] source) {
        String text = SourceFile.of("", source).text();
        Matcher program = PROGRAM.matcher(text);
        if (!program.find()) {
            return NONE;
        }
        String comments = text.substring(0, program.start());
        return new SourceHeader(Optional.of(program.group(1)), find(TITLE, comments), find(AUTHOR, comments));
    }

    /** The value ends with its line, or at a wide gap, as before the border of a box. */
    private static Pattern comment(String names) {
        return Pattern.compile("(?imu)^[^\\p{L}\\n]{0,20}(?:" + names
                + ")\\h{0,20}:\\h{0,20}([\\p{L}\\d].{0,59}?)(?:\\h{3}|[\\h*/]{0,20}$)");
    }

    private static Optional<String> find(Pattern pattern, String text) {
        return pattern.matcher(text).results().findFirst().map(match -> match.group(1));
    }
}

package trece.vm.compiler.bind;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.IncludeResolver;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.syntax.Parser;
import trece.vm.compiler.syntax.SyntaxTree;

/**
 * The constants and variables that every program starts with. They are declared once, in DIV source, for the compiler,
 * the manual and the language server. Each name has a line of its own, which ends in a comment with its meaning. A
 * comment that starts with {@code #} is a heading in the manual.
 */
public final class Predefined {
    public static final SourceFile SOURCE =
            SourceFile.of("predefined", PredefinedConstants.SOURCE + PredefinedVariables.SOURCE);

    private Predefined() {}

    public static SyntaxTree.Sections parse() {
        ProgramSource source = ProgramSource.of(SOURCE);
        return new Parser(source, IncludeResolver.NONE, new Diagnostics(source)).sections();
    }

    /** The first constant of each key, such as {@code _left}, by its code. */
    public static Map<Integer, String> keyNames() {
        Map<Integer, String> names = new HashMap<>();
        String keys = PredefinedConstants.SOURCE.substring(PredefinedConstants.SOURCE.indexOf("// # Keys"));
        Matcher constant = Pattern.compile("(?m)^(_\\w+) = ([1-9]\\d*);").matcher(keys);
        while (constant.find()) {
            names.putIfAbsent(Integer.valueOf(constant.group(2)), constant.group(1));
        }
        return names;
    }
}

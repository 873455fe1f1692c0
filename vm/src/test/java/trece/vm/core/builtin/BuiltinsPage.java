package trece.vm.core.builtin;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import trece.vm.core.fault.DivError;

/** Writes the manual's page of built-ins from their declarations. */
final class BuiltinsPage {
    static final String COMMAND = "UPDATE_DOCS=1 mvn -q -Dquick test -pl vm -am -Dtest=BuiltinsPageTest"
            + " -Dsurefire.failIfNoSpecifiedTests=false";

    static final String FOOTER = "\nThis page is generated from the declarations by `" + COMMAND + "`.\n";

    private static final String INTRODUCTION = """
            # Built-ins

            Every function takes integers and returns one. A string is passed by its address. An angle counts thousandths of a
            degree, anticlockwise from the right. A program may declare for itself any name that is not from DIV 1.
            [predefined.md](predefined.md) lists the variables and constants.

            """;

    private BuiltinsPage() {}

    static String of(BuiltinTable table) {
        Map<String, List<BuiltinDeclaration>> topics = table.functions().stream()
                .filter(builtin -> builtin.name().equals(builtin.about().name()))
                .collect(Collectors.groupingBy(BuiltinDeclaration::topic, TreeMap::new, Collectors.toList()));
        List<String> headings = new ArrayList<>(topics.keySet());
        headings.add("Runtime errors");

        StringBuilder page = new StringBuilder(INTRODUCTION);
        page.append(contents(headings));
        topics.forEach((topic, builtins) -> {
            page.append("\n## " + topic + "\n\n| call | what it does | from |\n|---|---|---|\n");
            builtins.forEach(builtin -> page.append(row(builtin)));
        });
        page.append("\n## Runtime errors\n\n`ignore_error` lets a program go on after one from 100 up.\n\n");
        page.append("| number | meaning |\n|---|---|\n");
        for (DivError error : DivError.values()) {
            page.append("| " + error.number() + " | " + error.meaning() + " |\n");
        }
        return page + FOOTER;
    }

    static String contents(Collection<String> headings) {
        return headings.stream().map(BuiltinsPage::link).collect(Collectors.joining(" ·\n", "", "\n"));
    }

    private static String link(String heading) {
        String anchor =
                heading.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9 -]", "").replace(' ', '-');
        return "[" + heading + "](#" + anchor + ")";
    }

    private static String row(BuiltinDeclaration builtin) {
        Builtin about = builtin.about();
        String aliases =
                about.aliases().length == 0 ? "" : " Also named `" + String.join("`, `", about.aliases()) + "`.";
        String origin = switch (about.origin()) {
            case DIV1 -> "DIV 1";
            case DIV2 -> "DIV 2";
            default -> "Trece";
        };
        return "| `" + builtin.signature() + "` | " + about.doc().replace("|", "\\|") + aliases + " | " + origin
                + " |\n";
    }
}

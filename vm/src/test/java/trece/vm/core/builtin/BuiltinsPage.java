package trece.vm.core.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import trece.vm.compiler.bind.Predefined;
import trece.vm.core.fault.DivError;

/** Writes the manual's page of built-ins from their declarations. */
final class BuiltinsPage {
    static final String COMMAND = "UPDATE_DOCS=1 mvn -q -Dquick test -pl vm -am -Dtest=BuiltinsPageTest"
            + " -Dsurefire.failIfNoSpecifiedTests=false";

    private static final String INTRODUCTION = """
            # Built-ins

            Every function takes integers and gives one. A text is passed by its address. An angle counts thousandths of a
            degree, anticlockwise from the right. A program may declare for itself any name that is not from DIV 1.

            """;

    private BuiltinsPage() {}

    static String of(BuiltinTable table) {
        Map<String, List<BuiltinDeclaration>> topics = table.functions().stream()
                .filter(builtin -> builtin.name().equals(builtin.about().name()))
                .collect(Collectors.groupingBy(BuiltinDeclaration::topic, TreeMap::new, Collectors.toList()));
        List<String> headings = new ArrayList<>(topics.keySet());
        headings.addAll(List.of("Predefined names", "Runtime errors"));

        StringBuilder page = new StringBuilder(INTRODUCTION);
        page.append(headings.stream().map(BuiltinsPage::link).collect(Collectors.joining(" ·\n", "", "\n")));
        topics.forEach((topic, builtins) -> {
            page.append("\n## " + topic + "\n\n| call | what it does | from |\n|---|---|---|\n");
            builtins.forEach(builtin -> page.append(row(builtin)));
        });
        page.append("\n## Predefined names\n\nEvery program starts as if with these declarations.\n\n");
        page.append("```div\n" + Predefined.SOURCE + "```\n");
        page.append("\n## Runtime errors\n\n`ignore_error` lets a program go on after one from 100 up.\n\n");
        page.append("| number | meaning |\n|---|---|\n");
        for (DivError error : DivError.values()) {
            page.append("| " + error.number() + " | " + error.meaning() + " |\n");
        }
        return page + "\nThis page is generated from the declarations by `" + COMMAND + "`.\n";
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
        String call = builtin.name().equals("qsort") ? Predefined.QSORT : builtin.signature();
        return "| `" + call + "` | " + about.doc().replace("|", "\\|") + aliases + " | " + origin + " |\n";
    }
}

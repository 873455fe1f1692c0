package trece.vm.core.builtin;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trece.vm.compiler.bind.Predefined;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.syntax.Declaration;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.SyntaxTree;

/** Writes the manual's page of predefined names from their declarations. */
final class PredefinedPage {
    private static final SourceFile SOURCE = Predefined.SOURCE;
    private static final String HEADING = "// # ";

    private static final String INTRODUCTION = """
            # Predefined variables and constants

            Every program has these names. Each process has its own copy of the locals, which decide how it is painted:
            `flags = 1;` mirrors its sprite, and `enemy.x` is the position of the process whose id is in `enemy`. The other
            variables are globals. `scroll[9]` has ten records, 0 to 9, and `scroll.x0` means `scroll[0].x0`. Keys are named
            by their place on a US keyboard. A variable's value is the one that it starts with.

            """;

    /** One name. {@code value} is a variable's initial value, and empty for a struct or a string. */
    record Row(String heading, String name, String value, String meaning) {}

    private PredefinedPage() {}

    /** The locals come first, except the first of them, {@code reserved}, which few readers need. */
    static List<Row> rows() {
        SyntaxTree.Sections sections = Predefined.parse();
        List<Row> rows = new ArrayList<>();
        sections.locals().stream().skip(1).forEach(local -> add(rows, "", local));
        sections.globals().forEach(global -> add(rows, "", global));
        add(rows, "", sections.locals().get(0));
        sections.constants().forEach(constant -> rows.add(row(constant.name(), "", "", text(constant.value()))));
        return rows;
    }

    static String text() {
        Map<String, StringBuilder> tables = new LinkedHashMap<>();
        for (Row row : rows()) {
            tables.computeIfAbsent(row.heading(), heading -> new StringBuilder())
                    .append("| `%s` | %s | %s |\n".formatted(row.name(), row.value(), row.meaning()));
        }
        StringBuilder page = new StringBuilder(INTRODUCTION).append(BuiltinsPage.contents(tables.keySet()));
        tables.forEach((heading, table) ->
                page.append("\n## " + heading + "\n\n| name | value | meaning |\n|---|---|---|\n" + table));
        return page + BuiltinsPage.FOOTER;
    }

    private static void add(List<Row> rows, String owner, Declaration declaration) {
        String bounds = declaration.bounds().isEmpty()
                ? ""
                : "[" + text(declaration.bounds().get(0)) + "]";
        if (declaration instanceof Declaration.Struct struct) {
            rows.add(row(struct.name(), owner, bounds, ""));
            struct.fields().forEach(field -> add(rows, struct.name().spelling() + ".", field));
        } else if (declaration instanceof Declaration.Variable variable) {
            String unset = variable.type().equals(Declaration.Type.INT) ? "0" : "";
            rows.add(row(variable.name(), owner, bounds, variable.value() == null ? unset : text(variable.value())));
        }
    }

    private static Row row(Name name, String owner, String bounds, String value) {
        String line = SOURCE.line(SOURCE.lineAt(name.start()));
        String heading = SOURCE.line(SOURCE.lineAt(SOURCE.text().lastIndexOf(HEADING, name.start())));
        String meaning = line.contains("// ") ? line.substring(line.indexOf("// ") + 3) : "";
        return new Row(heading.substring(HEADING.length()), owner + name.spelling() + bounds, value, meaning);
    }

    private static String text(Expression expression) {
        return SOURCE.text().substring(expression.start(), expression.end());
    }
}

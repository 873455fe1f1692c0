package trece.vm.compiler.exe;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Routine;
import trece.vm.compiler.source.SourceFile;

/** Prints a compiled program as one statement a line, each after its address, in a notation close to DIV's. */
final class Disassembler {
    private static final List<String> LEGEND = List.of(
            "// global[n] is the cell at address n. local[n] and private[n] are cell n of a process's record.",
            "// [n] is the cell that a pointer gives; byte[n, i] and word[n, i] are element i from address n.");

    /** A title, the legend and a blank line come first. */
    static final int FIRST_ROUTINE_LINE = 5;

    /** Its heading before it, and a blank line after it. */
    static final int LINES_AROUND_BODY = 2;

    private static final String INDENT = "    ";

    private final Executable executable;
    private final List<FlatRoutine> routines;
    private final ExpressionPrinter printer;
    private final int addressWidth;
    private final StringBuilder text = new StringBuilder();
    private final List<Integer> addresses = new ArrayList<>();

    Disassembler(Executable executable, MemoryImage image, List<FlatRoutine> routines) {
        this.executable = executable;
        this.routines = routines;
        List<RoutineCode> code = routines.stream().map(FlatRoutine::code).toList();
        printer = new ExpressionPrinter(executable, new CellNames(executable.header(), image), code);
        addressWidth = Integer.toString(executable.header().codeEnd()).length();
    }

    Disassembly disassemble() {
        comment("// Disassembly of a program that DIV " + (executable.header().isDiv1() ? 1 : 2) + " compiled.");
        LEGEND.forEach(this::comment);
        for (FlatRoutine routine : routines) {
            comment("");
            line(routine.code().address(), heading(routine));
            for (FlatStatement statement : routine.body()) {
                line(statement.address(), INDENT + statement(statement, routine.body()) + ";");
            }
        }
        return new Disassembly(SourceFile.of(executable.name(), text.toString()), addresses);
    }

    private String heading(FlatRoutine routine) {
        RoutineCode code = routine.code();
        if (code.kind() == Routine.Kind.MAIN) {
            return (executable.header().isSetupProgram() ? "SETUP_PROGRAM " : "PROGRAM ") + code.name() + ";";
        }
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        routine.stores().forEach(store -> parameters.add(printer.parameter(store)));
        return code.kind() + " " + code.name() + parameters;
    }

    private String statement(FlatStatement statement, List<FlatStatement> body) {
        Expr value = statement.value();
        String operand = value == null ? "" : " (" + printer.print(value) + ")";
        String jump = statement.target() == FlatStatement.NO_TARGET
                ? ""
                : "GOTO " + body.get(statement.target()).address();
        return switch (statement.kind()) {
            case EVALUATE -> printer.print(Objects.requireNonNull(value));
            case GOTO -> value == null ? jump : "UNLESS" + operand + " " + jump;
            case CLONE -> "CLONE, and the original does " + jump;
            case SWITCH, FRAME, RETURN, DEBUG -> statement.kind() + operand;
        };
    }

    private void comment(String line) {
        text.append(line).append('\n');
        addresses.add(0);
    }

    private void line(int address, String code) {
        String number = Integer.toString(address);
        text.append(" ".repeat(addressWidth - number.length())).append(number);
        text.append("  ").append(code).append('\n');
        addresses.add(address);
    }
}

package trece.vm.compiler.jvm;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/**
 * Generates programs that stress the optimiser: tables that are overrun into the scalars beside them, pointers to loop
 * variables, side effects in conditions, division by zero, calls that suspend inside an expression, CLONE inside loops,
 * strings that are overrun into a scalar, recursion, and loops that fill or copy.
 */
final class RandomProgram {
    private static final List<String> SCALARS = List.of("g0", "g1", "g2", "g3", "p0", "p1", "x", "y", "shared");
    private static final List<String> OPERATORS =
            List.of("+", "-", "*", "/", "%", "AND", "OR", "XOR", "<<", ">>", "==", "<>", "<", ">", "<=", ">=");
    private static final List<String> ASSIGNMENTS = List.of("=", "=", "+=", "-=", "*=", "/=", "%=", "&=", "^=", ">>=");
    private static final int ROUTINES = 4;

    /** Records here have 64 cells, so this is the x of the next slot, which may hold a cached record. */
    private static final String NEXT_SLOTS_X = "[id + 64 + 26]";

    private final Random random;
    private int routine;
    private int loops;
    private boolean suspends;

    /** From this routine on, none suspends or calls a built-in, so that their records can be cached. */
    private final int firstNonEscaping;

    RandomProgram(long seed) {
        random = new Random(seed);
        firstNonEscaping = 1 + random.nextInt(ROUTINES + 1);
    }

    String source() {
        StringBuilder text = new StringBuilder("""
                COMPILER_OPTIONS _ignore_errors;
                PROGRAM random;
                GLOBAL g0 = 3; table[3] = 1, 2, 3, 4; g1 = 5; g2; BYTE bytes[3]; WORD words[1]; spare[3];
                    STRING line[2] = "ab"; g3; overrun[15]; clones; depth;
                LOCAL shared = 7;
                """);
        text.append(body("LOOP", "FRAME; END"));
        for (routine = 1; routine <= ROUTINES; routine++) {
            text.append(routine == 2 ? "PROCESS" : "FUNCTION").append(" r" + routine + "(x, y)\n");
            text.append(body("", "RETURN (x + p0);"));
        }
        return text.toString();
    }

    /** The counters come first, where no overrun reaches them, so that every loop ends. */
    private String body(String open, String close) {
        suspends = random.nextBoolean() && !isNonEscaping();
        // A routine must be small to count as non-escaping.
        String statements = isNonEscaping() ? block(1) + recursion() + block(0) : block(3) + block(3);
        return "PRIVATE c0, c1, c2, c3, POINTER target; p0 = 1; own[3]; p1; slack[3]; STRING tag[7] = \"t\";\nBEGIN target = &p1; %s\n%s%s\nEND\n"
                .formatted(open, statements, close);
    }

    /** Two calls in a row, so that the second can find the record of the first. */
    private String recursion() {
        String call = "r%d(%s, %s)".formatted(routine, value(0), value(0));
        return random.nextBoolean()
                ? ""
                : "IF (depth < 2) depth++; p0 += %s - %s; depth--; END\n".formatted(call, call);
    }

    private String block(int depth) {
        StringBuilder text = new StringBuilder();
        for (int count = 1 + random.nextInt(4); count > 0; count--) {
            text.append(depth > 0 && random.nextBoolean() ? compound(depth - 1) : simple())
                    .append('\n');
        }
        return text.toString();
    }

    private String compound(int depth) {
        return oneOf(
                () -> "IF (%s) %s END".formatted(value(3), block(depth)),
                () -> "IF (%s) %s ELSE %s END".formatted(value(2), block(depth), block(depth)),
                () -> "SWITCH (%s & 3) CASE 0, %s: %s END CASE 1..%s: %s END DEFAULT: %s END END"
                        .formatted(value(1), value(1), block(depth), value(1), block(depth), block(depth)),
                () -> loop(depth),
                this::bulkLoop,
                () -> loop(depth),
                () -> suspends ? cloneStatement(depth) : loop(depth));
    }

    /** The counter bounds the number of copies, which would otherwise double in every frame. */
    private String cloneStatement(int depth) {
        return "IF (clones++ < 6) CLONE %s END END".formatted(block(depth));
    }

    /** {@code line} overruns into {@code g3}. A statement assigns a string before it appends, to bound the overrun. */
    private String stringStatement() {
        String character = "65 + (" + value(1) + " & 7)";
        return oneOf(
                () -> "line = \"abcde\"; line += itoa(%s);".formatted(value(1)),
                () -> "line = \"ab\"; line[%s & 7] = %s;".formatted(value(1), character),
                () -> "tag = \"abc\"; tag[%s & 3] = %s; tag -= 1;".formatted(value(1), character),
                () -> "strcpy(line, tag + \"xyz\"); upper(line);",
                () -> "IF (line < tag) %s += strlen(line); END".formatted(pick(SCALARS)));
    }

    private String loop(int depth) {
        String counter = "c" + loops++;
        String body = block(depth);
        loops--;
        return "FOR (%s = 0; %s < %d; %s++) %s END".formatted(counter, counter, 2 + random.nextInt(3), counter, body);
    }

    /** The tables overlap, and overrun into the scalars that the loop reads. */
    private String bulkLoop() {
        String low = Integer.toString(random.nextInt(2));
        String high = oneOf(() -> Integer.toString(random.nextInt(5)), () -> "(" + pick(SCALARS) + " & 3)");
        String step = oneOf(() -> "1", () -> "2", () -> "(1 + (" + pick(SCALARS) + " & 1))");
        String header = oneOf(
                () -> "c3 = %s; c3 < %s; c3++".formatted(low, high),
                () -> "c3 = %s; c3 <= %s; c3 += %s".formatted(low, high, step),
                () -> "c3 = %s; c3 <= %s; c3 = c3 + %s".formatted(low, high, step),
                () -> "c3 = %s; c3 >= %s; c3--".formatted(high, low),
                () -> "c3 = %s; c3 > %s; c3 -= %s".formatted(high, low, step));
        String value = oneOf(() -> value(0), () -> value(1), this::element, this::element, () -> "c3");
        return "FOR (%s) %s = %s; END".formatted(header, element(), value);
    }

    private String element() {
        String index = pick(List.of("c3", "c3", "c3 + 1", "4 - c3", "c3 * (g1 & 1)", "c3 + (x & 1)"));
        return pick(List.of("table", "table", "own", "overrun", "overrun")) + "[" + index + "]";
    }

    private String simple() {
        return oneOf(
                () -> assignment(3) + ";",
                () -> assignment(2) + ";",
                () -> assignment(1) + ";",
                () -> place(1) + pick(List.of("++;", "--;")),
                () -> isNonEscaping() ? ";" : stringStatement(),
                () -> "target = &" + pick(SCALARS) + ";",
                () -> isNonEscaping() ? "g2 += " + value(2) + ";" : "say_int(" + value(2) + ");",
                () -> isNonEscaping() ? ";" : "encode(target, 1, \"key\");",
                () -> loops > 0 ? "IF (" + value(1) + ") " + pick(List.of("BREAK", "CONTINUE")) + "; END" : ";",
                () -> suspends ? pick(List.of("FRAME;", "FRAME (50);", ";", ";")) : ";");
    }

    private String assignment(int depth) {
        return place(depth - 1) + " " + pick(ASSIGNMENTS) + " " + value(depth);
    }

    private String place(int depth) {
        if (depth <= 0 || random.nextBoolean()) {
            return pick(SCALARS);
        }
        String index = "[(" + value(depth - 1) + " & 7) - 1]";
        if (isNonEscaping()) {
            return pick(List.of("table" + index, "table" + index, "table" + index, "own" + index, NEXT_SLOTS_X));
        }
        return pick(
                List.of("table" + index, "own" + index, "bytes" + index, "words" + index, "target[0]", "id.shared"));
    }

    private String value(int depth) {
        if (depth <= 0) {
            return random.nextBoolean() ? pick(SCALARS) : Integer.toString(random.nextInt(6));
        }
        Supplier<String> binary = () -> "(" + value(depth - 1) + " " + pick(OPERATORS) + " " + value(depth - 1) + ")";
        return oneOf(
                binary,
                binary,
                binary,
                () -> place(depth),
                () -> "(NOT " + value(depth - 1) + ")",
                () -> "(" + assignment(depth - 1) + ")",
                () -> "(" + place(depth - 1) + "++)",
                () -> pick(isNonEscaping() ? List.of("(- %s)") : List.of("abs(%s)", "rand(0, %s)", "key(1 + (%s & 1))"))
                        .formatted(value(depth - 1)),
                () -> routine < ROUTINES && loops < 2 && random.nextBoolean() ? call(depth - 1) : value(0));
    }

    private boolean isNonEscaping() {
        return routine >= firstNonEscaping;
    }

    private String call(int depth) {
        int callee = routine + 1 + random.nextInt(ROUTINES - routine);
        return "r%d(%s, %s)".formatted(callee, value(depth), value(depth));
    }

    @SafeVarargs
    private String oneOf(Supplier<String>... choices) {
        return choices[random.nextInt(choices.length)].get();
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

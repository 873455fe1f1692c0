package trece.vm.devices.library.text;

import static trece.vm.devices.library.math.DivMath.truncate;

import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** The recursive-descent evaluator behind {@code calculate}: one method for each precedence level, lowest first. */
final class ExpressionEvaluator {
    private static final double PI = 3.14159265359;

    /** Deeper nesting is an error, so that it cannot overflow the JVM's stack. */
    private static final int MAX_DEPTH = 512;

    private final String text;
    private int at;
    private int depth;
    private boolean failed;

    private ExpressionEvaluator(String text) {
        this.text = text;
    }

    /** Returns 0 after any error. */
    static int evaluate(byte[] text) {
        ExpressionEvaluator evaluator =
                new ExpressionEvaluator(new String(text, StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT));
        double value = evaluator.bitwise();
        evaluator.skipSpaces();
        return evaluator.failed || evaluator.at < evaluator.text.length() ? 0 : truncate(value);
    }

    private double bitwise() {
        double value = shift();
        while (true) {
            if (accept("&&") || accept("&") || acceptWord("and")) {
                value = truncate(value) & truncate(shift());
            } else if (accept("||") || accept("|") || acceptWord("or")) {
                value = truncate(value) | truncate(shift());
            } else if (accept("^^") || accept("^") || acceptWord("xor")) {
                value = truncate(value) ^ truncate(shift());
            } else {
                return value;
            }
        }
    }

    private double shift() {
        double value = sum();
        while (true) {
            if (accept("<<")) {
                value = truncate(value) << truncate(sum());
            } else if (accept(">>")) {
                value = truncate(value) >> truncate(sum());
            } else {
                return value;
            }
        }
    }

    private double sum() {
        double value = product();
        while (true) {
            if (accept("+")) {
                value += product();
            } else if (accept("-")) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    private double product() {
        double value = unary();
        while (true) {
            if (accept("*")) {
                value *= unary();
            } else if (accept("/")) {
                double divisor = unary();
                value = divisor == 0 ? fail() : value / divisor;
            } else if (accept("%") || acceptWord("mod")) {
                int divisor = truncate(unary());
                value = divisor == 0 ? fail() : truncate(value) % divisor;
            } else {
                return value;
            }
        }
    }

    private double unary() {
        double value;
        if (++depth > MAX_DEPTH) {
            value = fail();
        } else if (accept("+")) {
            value = unary();
        } else if (accept("-")) {
            value = -unary();
        } else if (accept("!") || acceptWord("not")) {
            value = ~truncate(unary());
        } else {
            value = squareRoot();
        }
        depth--;
        return value;
    }

    private double squareRoot() {
        int roots = 0;
        while (acceptWord("sqrt")) {
            roots++;
        }
        double value = primary();
        for (; roots > 0; roots--) {
            value = value >= 0 && value < 0x1p31 ? Math.sqrt(value) : fail();
        }
        return value;
    }

    private double primary() {
        if (accept("(")) {
            double value = bitwise();
            return accept(")") ? value : fail();
        } else if (acceptWord("pi")) {
            return PI;
        } else if (accept("0x")) {
            return digits(16);
        } else if (digit(at, 10) >= 0 || startsDecimals()) {
            return decimal();
        }
        return fail();
    }

    private double decimal() {
        double value = digits(10);
        if (startsDecimals()) {
            at++;
            for (double scale = 10; digit(at, 10) >= 0; scale *= 10) {
                value += digit(at++, 10) / scale;
            }
        }
        return value;
    }

    private double digits(int radix) {
        double value = 0;
        while (digit(at, radix) >= 0) {
            value = value * radix + digit(at++, radix);
        }
        return value;
    }

    private boolean startsDecimals() {
        return text.startsWith(".", at) && digit(at + 1, 10) >= 0;
    }

    private int digit(int index, int radix) {
        return index < text.length() ? Character.digit(text.charAt(index), radix) : -1;
    }

    private boolean accept(String symbol) {
        skipSpaces();
        boolean found = !failed && text.startsWith(symbol, at);
        at += found ? symbol.length() : 0;
        return found;
    }

    private boolean acceptWord(String word) {
        skipSpaces();
        int end = at + word.length();
        boolean continuesAsWord = end < text.length() && Character.isLetter(text.charAt(end));
        return !continuesAsWord && accept(word);
    }

    private void skipSpaces() {
        while (text.startsWith(" ", at)) {
            at++;
        }
    }

    private double fail() {
        failed = true;
        return 0;
    }
}

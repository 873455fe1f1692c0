package trece.vm.devices.library.text;

import static trece.vm.devices.library.math.DivMath.truncate;

import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** The calculator behind {@code calculate}: one method for each level of binding, the loosest first. */
final class ExpressionEvaluator {
    private static final double PI = 3.14159265359;

    /** Deeper brackets count as a mistake, before they can overflow the JVM's stack. */
    private static final int MAX_DEPTH = 512;

    private final String text;
    private int at;
    private int depth;
    private boolean faulty;

    private ExpressionEvaluator(String text) {
        this.text = text;
    }

    /** Returns 0 after any fault. */
    static int evaluate(byte[] text) {
        ExpressionEvaluator formula =
                new ExpressionEvaluator(new String(text, StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT));
        double value = formula.bitwise();
        formula.skipSpaces();
        return formula.faulty || formula.at < formula.text.length() ? 0 : truncate(value);
    }

    private double bitwise() {
        double value = shift();
        while (true) {
            if (takes("&&") || takes("&") || takesWord("and")) {
                value = truncate(value) & truncate(shift());
            } else if (takes("||") || takes("|") || takesWord("or")) {
                value = truncate(value) | truncate(shift());
            } else if (takes("^^") || takes("^") || takesWord("xor")) {
                value = truncate(value) ^ truncate(shift());
            } else {
                return value;
            }
        }
    }

    private double shift() {
        double value = sum();
        while (true) {
            if (takes("<<")) {
                value = truncate(value) << truncate(sum());
            } else if (takes(">>")) {
                value = truncate(value) >> truncate(sum());
            } else {
                return value;
            }
        }
    }

    private double sum() {
        double value = product();
        while (true) {
            if (takes("+")) {
                value += product();
            } else if (takes("-")) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    private double product() {
        double value = prefixed();
        while (true) {
            if (takes("*")) {
                value *= prefixed();
            } else if (takes("/")) {
                double divisor = prefixed();
                value = divisor == 0 ? fault() : value / divisor;
            } else if (takes("%") || takesWord("mod")) {
                int divisor = truncate(prefixed());
                value = divisor == 0 ? fault() : truncate(value) % divisor;
            } else {
                return value;
            }
        }
    }

    private double prefixed() {
        double value;
        if (++depth > MAX_DEPTH) {
            value = fault();
        } else if (takes("+")) {
            value = prefixed();
        } else if (takes("-")) {
            value = -prefixed();
        } else if (takes("!") || takesWord("not")) {
            value = ~truncate(prefixed());
        } else {
            value = rooted();
        }
        depth--;
        return value;
    }

    private double rooted() {
        int roots = 0;
        while (takesWord("sqrt")) {
            roots++;
        }
        double value = item();
        for (; roots > 0; roots--) {
            value = value >= 0 && value < 0x1p31 ? Math.sqrt(value) : fault();
        }
        return value;
    }

    private double item() {
        if (takes("(")) {
            double value = bitwise();
            return takes(")") ? value : fault();
        } else if (takesWord("pi")) {
            return PI;
        } else if (takes("0x")) {
            return digits(16);
        } else if (digit(at, 10) >= 0 || startsDecimals()) {
            return decimal();
        }
        return fault();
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

    private boolean takes(String symbol) {
        skipSpaces();
        boolean found = !faulty && text.startsWith(symbol, at);
        at += found ? symbol.length() : 0;
        return found;
    }

    private boolean takesWord(String word) {
        skipSpaces();
        int end = at + word.length();
        boolean runsOn = end < text.length() && Character.isLetter(text.charAt(end));
        return !runsOn && takes(word);
    }

    private void skipSpaces() {
        while (text.startsWith(" ", at)) {
            at++;
        }
    }

    private double fault() {
        faulty = true;
        return 0;
    }
}

package trece.vm.core.files;

/** A pattern for the last part of a name, in which {@code ?} stands for one character and {@code *} for any run. */
final class Glob {
    private final String pattern;

    Glob(String pattern) {
        this.pattern = pattern.equals("*.*") ? "*" : DosName.fold(pattern);
    }

    boolean isLiteral() {
        return pattern.indexOf('*') < 0 && pattern.indexOf('?') < 0;
    }

    /** Only the latest star is ever retried, so a mask of many stars is as quick as any. */
    boolean matches(String part) {
        String name = DosName.fold(part);
        int at = 0;
        int afterStar = -1;
        int starEnd = 0;
        int next = 0;
        while (next < name.length()) {
            char wanted = at < pattern.length() ? pattern.charAt(at) : '\0';
            if (wanted == '*') {
                afterStar = ++at;
                starEnd = next;
            } else if (wanted == '?' || wanted == name.charAt(next)) {
                at++;
                next++;
            } else if (afterStar >= 0) {
                at = afterStar;
                next = ++starEnd;
            } else {
                return false;
            }
        }
        while (at < pattern.length() && pattern.charAt(at) == '*') {
            at++;
        }
        return at == pattern.length();
    }
}

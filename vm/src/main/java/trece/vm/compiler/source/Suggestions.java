package trece.vm.compiler.source;

import java.util.Collection;
import java.util.Locale;
import trece.vm.core.text.EditDistance;

/** Suggests a correction for a misspelt name. */
public final class Suggestions {
    /** Longer names get no suggestion, because the edit distance takes quadratic time. */
    private static final int MAX_LENGTH = 64;

    private Suggestions() {}

    /** Returns "did you mean ...?", or {@code otherwise} if no candidate is close. Case is ignored. */
    public static String suggest(String name, Collection<String> candidates, String otherwise) {
        String help = otherwise;
        int best = name.length() > MAX_LENGTH ? 0 : Math.min(3, name.length() / 3) + 1;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - name.length()) < best) {
                int distance = EditDistance.distance(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
                if (distance < best) {
                    best = distance;
                    help = "did you mean " + candidate + "?";
                }
            }
        }
        return help;
    }
}

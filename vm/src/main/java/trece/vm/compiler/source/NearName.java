package trece.vm.compiler.source;

import java.util.Collection;

/** Finds the name that a misspelt one was probably meant to be. */
public final class NearName {
    /** Longer names are not typed, and comparing them costs the square of their length. */
    private static final int MAX_LENGTH = 64;

    private NearName() {}

    /** Returns "did you mean ...?", or {@code otherwise} if no candidate is close. Case is ignored. */
    public static String suggest(String name, Collection<String> candidates, String otherwise) {
        String help = otherwise;
        int best = name.length() > MAX_LENGTH ? 0 : Math.min(3, name.length() / 3) + 1;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - name.length()) < best) {
                int distance = distance(name, candidate);
                if (distance < best) {
                    best = distance;
                    help = "did you mean " + candidate + "?";
                }
            }
        }
        return help;
    }

    /** The fewest insertions, deletions, changes and swaps of neighbours that turn one into the other. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int changed = cost[i - 1][j - 1] + (same(a, i, b, j) ? 0 : 1);
                cost[i][j] = Math.min(changed, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && same(a, i, b, j - 1) && same(a, i - 1, b, j)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }

    private static boolean same(String a, int i, String b, int j) {
        return a.regionMatches(true, i - 1, b, j - 1, 1);
    }
}

package trece.vm.core.text;

/** Measures how unlike two names are. */
public final class EditDistance {
    private EditDistance() {}

    /** The fewest letters to add, drop, change or swap with a neighbour that turn one into the other. */
    public static int distance(String a, String b) {
        int[] twoBack = new int[b.length() + 1];
        int[] previous = twoBack;
        for (int i = 0; i <= a.length(); i++) {
            int[] row = new int[b.length() + 1];
            row[0] = i;
            for (int j = 1; j < row.length; j++) {
                row[j] = row[j - 1] + 1;
                if (i > 0) {
                    int changed = previous[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                    row[j] = Math.min(row[j], Math.min(changed, previous[j] + 1));
                }
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], twoBack[j - 2] + 1);
                }
            }
            twoBack = previous;
            previous = row;
        }
        return previous[b.length()];
    }
}

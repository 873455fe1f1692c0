package trece.app.io;

/** The {@code format} line of the text files that people edit. */
public final class FormatVersion {
    private FormatVersion() {}

    /** Why a line that does not give the known version is refused. Only a number can be a later release's. */
    public static String refusal(String known, String found) {
        return found.matches("[1-9]\\d*")
                ? "this Trece reads format " + known + ", not " + found + "; try a newer release"
                : "the format must be a number alone, such as " + known + ", not '" + found + "'";
    }
}

package trece.app.storage.cart;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Finds the names in a cart that Windows or macOS could not store. Trece reads such a cart, but unzipping it fails. */
final class PortableNames {
    private static final Pattern REFUSED_BY_WINDOWS =
            Pattern.compile("(?i)[<>\"|?*]|[. ](/|$)|(^|/)(con|prn|aux|nul|com\\d|lpt\\d)([./]|$)");

    private PortableNames() {}

    /** @param files each file by its name in the cart */
    static void warnOfProblems(SortedMap<String, Path> files, Consumer<String> warnings) {
        Map<String, Path> byLowerCaseName = new HashMap<>();
        files.forEach((name, file) -> {
            Path twin = byLowerCaseName.putIfAbsent(
                    Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT), file);
            if (twin != null) {
                warnings.accept(
                        twin + " and " + file + " differ only in case: Windows and macOS cannot keep both in a folder");
            }
            if (REFUSED_BY_WINDOWS.matcher(name).find()) {
                warnings.accept(file + " has a name that Windows does not allow in a folder");
            }
        });
    }
}

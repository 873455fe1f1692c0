package trece.vm.core.files;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A file name as a cartridge gives it, normalised to a list of parts relative to a folder. No part is {@code ..} or empty. */
public record DosName(List<String> parts) {
    /** Names with this prefix belong to the console: a cartridge neither sees nor writes them. */
    static final String RESERVED_PREFIX = ".trece";

    /** As on Windows, and far above DOS's 80. */
    private static final int MAX_LENGTH = 255;

    private static final String FORBIDDEN = "<>:\"|?*";
    private static final int STEM_LENGTH = 8;
    private static final int EXTENSION_LENGTH = 3;

    /** Drops a drive letter and takes either slash. As at a drive's root, {@code ..} cannot go above the starting folder. */
    public static DosName parse(String name) {
        String path = name.length() > 1 && name.charAt(1) == ':' ? name.substring(2) : name;
        List<String> parts = new ArrayList<>();
        for (String step : path.replace('\\', '/').split("/", -1)) {
            String part = step.stripTrailing();
            if (part.equals("..") && !parts.isEmpty()) {
                parts.remove(parts.size() - 1);
            } else if (!part.isEmpty() && !part.equals(".") && !part.equals("..")) {
                parts.add(part);
            }
        }
        return new DosName(parts);
    }

    /** The name without its folders; empty for the root. */
    public String last() {
        return parts.isEmpty() ? "" : parts.get(parts.size() - 1);
    }

    /** The last part up to its last dot. */
    public String stem() {
        return stem(last());
    }

    /** What follows the last part's last dot, if it has one. */
    public String extension() {
        return extension(last());
    }

    public DosName parent() {
        return new DosName(parts.subList(0, Math.max(0, parts.size() - 1)));
    }

    DosName child(String part) {
        List<String> longer = new ArrayList<>(parts);
        longer.add(part);
        return new DosName(longer);
    }

    /** The names that DIV tries in turn: as given, under the extension's folder, and both again without folders. */
    List<DosName> searchForms() {
        List<DosName> forms = new ArrayList<>();
        addForms(forms);
        if (parts.size() > 1) {
            new DosName(List.of(last())).addForms(forms);
        }
        return forms;
    }

    private void addForms(List<DosName> forms) {
        forms.add(this);
        if (!extension().isEmpty()) {
            List<String> longer = new ArrayList<>(parts);
            longer.add(0, extension());
            forms.add(new DosName(longer));
        }
    }

    /** Whether a file or folder of this name may be created. The rule is the same on every host. */
    boolean isWritable() {
        String whole = toString();
        for (int i = 0; i < whole.length(); i++) {
            if (whole.charAt(i) < ' ' || FORBIDDEN.indexOf(whole.charAt(i)) >= 0) {
                return false;
            }
        }
        for (String part : parts) {
            if (isReserved(part)) {
                return false;
            }
        }
        return !parts.isEmpty() && whole.length() <= MAX_LENGTH;
    }

    static boolean isReserved(String part) {
        return part.regionMatches(true, 0, RESERVED_PREFIX, 0, RESERVED_PREFIX.length());
    }

    /** The form in which names are compared. macOS stores an accent apart from its letter. */
    static String fold(String part) {
        for (int i = 0; i < part.length(); i++) {
            if (part.charAt(i) > '~') {
                return Normalizer.normalize(part, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
            }
        }
        return part.toLowerCase(Locale.ROOT);
    }

    /** Truncates a part to 8.3, as DOS did. */
    static String truncate(String part) {
        String stem = stem(part);
        String extension = extension(part);
        return stem.substring(0, Math.min(stem.length(), STEM_LENGTH))
                + (extension.isEmpty() ? "" : ".")
                + extension.substring(0, Math.min(extension.length(), EXTENSION_LENGTH));
    }

    private static String stem(String part) {
        int dot = part.lastIndexOf('.');
        return dot < 0 ? part : part.substring(0, dot);
    }

    private static String extension(String part) {
        int dot = part.lastIndexOf('.');
        return dot < 0 ? "" : part.substring(dot + 1);
    }

    @Override
    public String toString() {
        return String.join("\\", parts);
    }
}

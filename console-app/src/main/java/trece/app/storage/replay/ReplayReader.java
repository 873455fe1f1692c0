package trece.app.storage.replay;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.StringTokenizer;
import java.util.TreeMap;
import trece.app.io.UserError;
import trece.app.storage.cart.CompatibilityOptions;
import trece.vm.devices.input.KeyCodes;
import trece.vm.host.InputEvent;

/** Reads one replay. A line that starts with a number belongs to that frame, and any other to the header. */
final class ReplayReader {
    static final String MAGIC = "trece-replay";
    static final int VERSION = 1;

    private static final int MAX_MODULES = 100;
    private static final int AXIS_RANGE = 100;
    private static final int MAX_QUOTED = 30;

    private final String name;
    private OptionalInt seed = OptionalInt.empty();
    private OptionalInt frames = OptionalInt.empty();
    private String program = "";
    private CompatibilityOptions options = CompatibilityOptions.NONE;
    private final SortedMap<String, String> saves = new TreeMap<>();
    private final List<FrameInput> inputs = new ArrayList<>();

    private StringTokenizer words = new StringTokenizer("");
    private int frame;
    private final List<InputEvent> events = new ArrayList<>();
    private final Map<Integer, Integer> ignored = new HashMap<>();

    ReplayReader(String name) {
        this.name = name;
    }

    Replay read(String text, int maxLines) {
        int number = 0;
        try {
            for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
                if (++number > maxLines) {
                    throw new IllegalArgumentException("a replay has at most " + maxLines + " lines");
                }
                line(lines.next());
            }
            endFrame();
            return new Replay(seed, frames, program, options, new SaveFolderCopy(saves), inputs);
        } catch (IllegalArgumentException e) {
            throw new UserError(name + ":" + number + ": " + e.getMessage(), e);
        }
    }

    private void line(String line) {
        int comment = line.indexOf('#');
        // Ctrl+Z ends a file that a DOS editor saved.
        words = new StringTokenizer(comment < 0 ? line : line.substring(0, comment), " \t\u00A0\u001A");
        if (!words.hasMoreTokens()) {
            return;
        }
        String first = words.nextToken();
        if (Character.isLetter(first.charAt(0))) {
            header(first);
        } else {
            beginFrame(number(first, "a frame number", 1, Integer.MAX_VALUE));
            event(word("an event"));
        }
        if (words.hasMoreTokens()) {
            throw expected("the end of the line", words.nextToken());
        }
    }

    private void header(String keyword) {
        switch (keyword.toLowerCase(Locale.ROOT)) {
            case MAGIC -> {
                int version = number("the format's version", 1, Integer.MAX_VALUE);
                if (version > VERSION) {
                    throw new IllegalArgumentException("this Trece reads replays of format " + VERSION + ", not "
                            + version + "; try a newer release");
                }
            }
            case "seed" -> seed = OptionalInt.of(anyNumber("the seed"));
            case "frames" -> frames = OptionalInt.of(number("a number of frames", 0, Integer.MAX_VALUE));
            case "options" -> {
                while (words.hasMoreTokens()) {
                    options = options.union(CompatibilityOptions.ofSwitches(List.of(words.nextToken())));
                }
            }
            case "program" -> program = fileName("a program");
            case "module" -> module();
            case "save" -> savedFile();
            default -> throw expected("a frame number, as in '10 down right'", keyword);
        }
    }

    private void event(String keyword) {
        switch (keyword.toLowerCase(Locale.ROOT)) {
            case "down" -> events.add(new InputEvent.Key(key(), true));
            case "up" -> events.add(new InputEvent.Key(key(), false));
            case "type" -> events.add(new InputEvent.Typed(number("a character code", 0, 255)));
            case "mouse" ->
                events.add(new InputEvent.Mouse(anyNumber("x"), anyNumber("y"), number("the buttons", 0, 7)));
            case "pad" ->
                events.add(new InputEvent.Pad(true, number("the buttons", 0, 15), axis(), axis(), axis(), axis()));
            case "unplug" -> events.add(new InputEvent.Pad(false, 0, 0, 0, 0, 0));
            case "ignore" ->
                ignored.put(anyNumber("an error's number"), number("how many times", 1, Integer.MAX_VALUE));
            default -> throw expected("down, up, mouse, type, pad, unplug or ignore", keyword);
        }
    }

    private void module() {
        if (options.modules().size() == MAX_MODULES) {
            throw new IllegalArgumentException("a replay names at most " + MAX_MODULES + " modules");
        }
        options = options.union(CompatibilityOptions.NONE.withModules(List.of(fileName("a module"))));
    }

    private void savedFile() {
        String file = fileName("a file name");
        String base64 = words.hasMoreTokens() ? words.nextToken() : "";
        SaveFolderCopy.check(file, base64);
        saves.put(file, base64);
    }

    private void beginFrame(int next) {
        if (next < frame) {
            throw new IllegalArgumentException("frame " + next + " comes after frame " + frame + "; sort the lines");
        }
        if (next > frame) {
            endFrame();
            frame = next;
        }
    }

    private void endFrame() {
        if (frame > 0) {
            inputs.add(new FrameInput(frame, events, ignored));
        }
        events.clear();
        ignored.clear();
    }

    private int key() {
        String key = word("a key").toLowerCase(Locale.ROOT);
        if (key.startsWith(ReplayWriter.UNNAMED_KEY)) {
            return number(key.substring(ReplayWriter.UNNAMED_KEY.length()), "a key code", 1, KeyCodes.COUNT - 1);
        }
        int code = KeyCodes.code(key.startsWith("_") ? key.substring(1) : key);
        if (code == 0) {
            throw expected("a DIV key, such as right, space, enter, esc, control or a", key);
        }
        return code;
    }

    private int axis() {
        return number("an axis", -AXIS_RANGE, AXIS_RANGE);
    }

    private String fileName(String what) {
        String word = word(what);
        try {
            return URLDecoder.decode(word.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw expected(what + " with %25 for each %", word);
        }
    }

    private int anyNumber(String what) {
        return number(what, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private int number(String what, int min, int max) {
        return number(word(what), what, min, max);
    }

    private static int number(String word, String what, int min, int max) {
        int value;
        try {
            value = Integer.parseInt(word);
        } catch (NumberFormatException e) {
            throw expected(what, word);
        }
        if (value < min || value > max) {
            throw expected(what + " from " + min + (max == Integer.MAX_VALUE ? " up" : " to " + max), word);
        }
        return value;
    }

    private String word(String what) {
        if (!words.hasMoreTokens()) {
            throw new IllegalArgumentException("expected " + what + ", but the line ends");
        }
        return words.nextToken();
    }

    private static IllegalArgumentException expected(String what, String found) {
        String quoted = found.length() > MAX_QUOTED ? found.substring(0, MAX_QUOTED) + "..." : found;
        return new IllegalArgumentException("expected " + what + ", but found '" + quoted + "'");
    }
}

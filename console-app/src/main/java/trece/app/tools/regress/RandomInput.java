package trece.app.tools.regress;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import trece.vm.devices.input.KeyCodes;
import trece.vm.host.InputEvent;
import trece.vm.host.Picture;

/** Generates random input, mostly with the keys that the source names. The same seed gives the same input. */
final class RandomInput {
    private static final Pattern KEY_CONSTANT = Pattern.compile("\\b_(\\w{1,12})\\b");
    private static final List<String> USUAL_KEYS = List.of("left", "right", "up", "down", "space", "enter", "control");

    // Each of these is N for a chance of one in N.
    private static final int PRESS = 4;
    private static final int RELEASE = 10;
    private static final int ANY_KEY = 10;
    private static final int MOUSE = 8;
    private static final int PAD = 30;

    /** Escape usually quits the game, so it is pressed rarely. */
    private static final int ESCAPE = 20;

    private final Random random;
    private final int[] likelyKeys;
    private final boolean usesPad;
    private final BitSet held = new BitSet();

    RandomInput(String source, long seed) {
        random = new Random(seed);
        likelyKeys = IntStream.concat(
                        USUAL_KEYS.stream().mapToInt(KeyCodes::code),
                        KEY_CONSTANT.matcher(source).results().mapToInt(name -> KeyCodes.code(name.group(1))))
                .filter(code -> code != 0)
                .distinct()
                .toArray();
        usesPad = Pattern.compile("(?i)\\b(get_)?joy").matcher(source).find();
    }

    /** Forgets the held keys, for when the cartridge restarts. */
    void releaseAll() {
        held.clear();
    }

    List<InputEvent> next(Picture screen) {
        List<InputEvent> events = new ArrayList<>();
        for (int code : held.stream().toArray()) {
            if (chance(RELEASE)) {
                held.clear(code);
                events.add(new InputEvent.Key(code, false));
            }
        }
        if (chance(PRESS)) {
            press(
                    chance(ANY_KEY)
                            ? 1 + random.nextInt(KeyCodes.code("f10"))
                            : likelyKeys[random.nextInt(likelyKeys.length)],
                    events);
        }
        if (chance(MOUSE)) {
            int buttons = random.nextBoolean() ? 0 : 1 + random.nextInt(2);
            events.add(new InputEvent.Mouse(random.nextInt(screen.width()), random.nextInt(screen.height()), buttons));
        }
        if (usesPad && chance(PAD)) {
            events.add(new InputEvent.Pad(true, random.nextInt(16), axis(), axis(), axis(), axis()));
        }
        return events;
    }

    private void press(int code, List<InputEvent> events) {
        boolean quits = (code == KeyCodes.ESCAPE && (held.get(KeyCodes.CONTROL) || !chance(ESCAPE)))
                || (code == KeyCodes.CONTROL && held.get(KeyCodes.ESCAPE));
        if (!quits && !held.get(code)) {
            held.set(code);
            events.add(new InputEvent.Key(code, true));
        }
    }

    private int axis() {
        return 100 * (random.nextInt(3) - 1);
    }

    private boolean chance(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }
}

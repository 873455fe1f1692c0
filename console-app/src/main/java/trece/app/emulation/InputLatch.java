package trece.app.emulation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trece.vm.host.InputEvent;

/**
 * Holds what the player does until the console's thread starts a frame. A game looks at its keys once a frame, so a key
 * or button that went down stays down for one frame, however short the tap was.
 */
public final class InputLatch {
    private final BitSet held = new BitSet();

    /** The keys that the console believes are down. */
    private final BitSet told = new BitSet();

    /** The keys that went down and are yet to be told, in order, each with the character that it typed, or 0. */
    private final Map<Integer, Integer> strokes = new LinkedHashMap<>();

    private int mouseX;
    private int mouseY;
    private boolean mouseMoved;
    private int heldButtons;
    private int clickedButtons;
    private int toldButtons;

    /** A key went down and typed a code page 850 character, or 0 for none. The repeats of a held key are dropped. */
    public synchronized void press(int scanCode, int character) {
        if (!held.get(scanCode)) {
            held.set(scanCode);
            strokes.put(scanCode, character);
        }
    }

    public synchronized void release(int scanCode) {
        held.clear(scanCode);
    }

    public synchronized void mouse(int x, int y, int buttons) {
        mouseMoved |= x != mouseX || y != mouseY;
        mouseX = x;
        mouseY = y;
        clickedButtons |= buttons & ~heldButtons;
        heldButtons = buttons;
    }

    public synchronized void releaseAll() {
        held.clear();
        heldButtons = 0;
    }

    /** Forgets taps that are over, such as those made while the game was paused. */
    public synchronized void dropTaps() {
        strokes.keySet().removeIf(scanCode -> !held.get(scanCode));
        clickedButtons = 0;
    }

    /** Another console takes over, which believes that nothing is held. */
    public synchronized void startAfresh() {
        told.clear();
        toldButtons = 0;
        dropTaps();
        held.stream().forEach(scanCode -> strokes.putIfAbsent(scanCode, 0));
    }

    /** The events for the next frame. */
    public synchronized List<InputEvent> drain() {
        List<InputEvent> events = new ArrayList<>();
        BitSet wereDown = (BitSet) told.clone();
        wereDown.stream().forEach(code -> tellRelease(code, events));
        // A key that was let go and struck again is up for this frame, so that the game sees two taps.
        strokes.entrySet().removeIf(stroke -> !wereDown.get(stroke.getKey()) && tellPress(stroke, events));
        tellMouse(events);
        return events;
    }

    private void tellRelease(int scanCode, List<InputEvent> events) {
        if (!held.get(scanCode) || strokes.containsKey(scanCode)) {
            told.clear(scanCode);
            events.add(new InputEvent.Key(scanCode, false));
        }
    }

    private boolean tellPress(Map.Entry<Integer, Integer> stroke, List<InputEvent> events) {
        told.set(stroke.getKey());
        events.add(new InputEvent.Key(stroke.getKey(), true));
        if (stroke.getValue() != 0) {
            events.add(new InputEvent.Typed(stroke.getValue()));
        }
        return true;
    }

    private void tellMouse(List<InputEvent> events) {
        int buttons = heldButtons | clickedButtons;
        if (mouseMoved || buttons != toldButtons) {
            events.add(new InputEvent.Mouse(mouseX, mouseY, buttons));
        }
        toldButtons = buttons;
        clickedButtons = 0;
        mouseMoved = false;
    }
}

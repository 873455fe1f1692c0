package trece.app.emulation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trece.vm.host.InputEvent;

/**
 * Buffers the player's input until the emulation thread starts a frame. A game samples its keys once a frame, so a key
 * or button that was pressed stays down for at least one frame, however short the tap.
 */
public final class InputLatch {
    private final BitSet held = new BitSet();

    /** The keys that have been reported to the console as down. */
    private final BitSet reported = new BitSet();

    /** The presses not yet reported, in order: scan code to typed character, or 0 for none. */
    private final Map<Integer, Integer> pendingPresses = new LinkedHashMap<>();

    private int mouseX;
    private int mouseY;
    private boolean mouseMoved;
    private int heldButtons;
    private int clickedButtons;
    private int reportedButtons;

    /** Records a key press and the code page 850 character that it typed, or 0. Auto-repeats are dropped. */
    public synchronized void press(int scanCode, int character) {
        if (!held.get(scanCode)) {
            held.set(scanCode);
            pendingPresses.put(scanCode, character);
        }
    }

    public synchronized void release(int scanCode) {
        held.clear(scanCode);
    }

    public synchronized void moveMouse(int x, int y, int buttons) {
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

    /** Discards presses that were already released, such as those made while the game was paused. */
    public synchronized void dropTaps() {
        pendingPresses.keySet().removeIf(scanCode -> !held.get(scanCode));
        clickedButtons = 0;
    }

    /** Reports the held keys again, because a new console starts with none down. */
    public synchronized void resetForNewSession() {
        reported.clear();
        reportedButtons = 0;
        dropTaps();
        held.stream().forEach(scanCode -> pendingPresses.putIfAbsent(scanCode, 0));
    }

    /** The events for the next frame. */
    public synchronized List<InputEvent> drain() {
        List<InputEvent> events = new ArrayList<>();
        BitSet wereDown = (BitSet) reported.clone();
        wereDown.stream().forEach(code -> reportRelease(code, events));
        // A key that was released and pressed again is up for this frame, so that the game sees two presses.
        pendingPresses.entrySet().removeIf(press -> !wereDown.get(press.getKey()) && reportPress(press, events));
        reportMouse(events);
        return events;
    }

    private void reportRelease(int scanCode, List<InputEvent> events) {
        if (!held.get(scanCode) || pendingPresses.containsKey(scanCode)) {
            reported.clear(scanCode);
            events.add(new InputEvent.Key(scanCode, false));
        }
    }

    private boolean reportPress(Map.Entry<Integer, Integer> press, List<InputEvent> events) {
        reported.set(press.getKey());
        events.add(new InputEvent.Key(press.getKey(), true));
        if (press.getValue() != 0) {
            events.add(new InputEvent.Typed(press.getValue()));
        }
        return true;
    }

    private void reportMouse(List<InputEvent> events) {
        int buttons = heldButtons | clickedButtons;
        if (mouseMoved || buttons != reportedButtons) {
            events.add(new InputEvent.Mouse(mouseX, mouseY, buttons));
        }
        reportedButtons = buttons;
        clickedButtons = 0;
        mouseMoved = false;
    }
}

package trece.app.emulation;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trece.vm.host.InputEvent;

/**
 * Buffers key presses until a frame starts. A game samples its keys once a frame, so a key that was pressed stays down
 * for at least one frame, however short the tap. Several sources, such as a key and a gamepad's button, can hold the
 * same key: it is up once all of them have released it.
 */
public final class KeyLatch {
    /** The scan code that each source holds. */
    private final Map<Object, Integer> held = new HashMap<>();

    /** The keys that have been reported to the console as down. */
    private final BitSet reported = new BitSet();

    /** The presses not yet reported, in order: scan code to typed character, or 0 for none. */
    private final Map<Integer, Integer> pendingPresses = new LinkedHashMap<>();

    /** Records a press and the code page 850 character that it typed, or 0. Auto-repeats are dropped. */
    public synchronized void press(Object source, int scanCode, int character) {
        if (!held.containsValue(scanCode)) {
            pendingPresses.put(scanCode, character);
        }
        held.put(source, scanCode);
    }

    public synchronized void release(Object source) {
        held.remove(source);
    }

    /** Discards presses that were already released, such as those made while the game was paused. */
    synchronized void dropTaps() {
        pendingPresses.keySet().retainAll(held.values());
    }

    /** Reports the held keys again, because a new console starts with none down. */
    synchronized void resetForNewSession() {
        reported.clear();
        dropTaps();
        held.values().forEach(scanCode -> pendingPresses.putIfAbsent(scanCode, 0));
    }

    synchronized void drainTo(List<InputEvent> events) {
        BitSet wereDown = (BitSet) reported.clone();
        wereDown.stream().forEach(code -> reportRelease(code, events));
        // A key that was released and pressed again is up for this frame, so that the game sees two presses.
        pendingPresses.entrySet().removeIf(press -> !wereDown.get(press.getKey()) && reportPress(press, events));
    }

    private void reportRelease(int scanCode, List<InputEvent> events) {
        if (!held.containsValue(scanCode) || pendingPresses.containsKey(scanCode)) {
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
}

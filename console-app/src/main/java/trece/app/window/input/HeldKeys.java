package trece.app.window.input;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import trece.vm.devices.input.KeyCodes;

/**
 * The keys that are physically down. Windows and macOS lose or invent some key events, which {@link #reconcile} corrects
 * from the platform's own record. That record is believed about a release only for a key that it has reported as down.
 */
final class HeldKeys {
    private static final List<Integer> SHIFTS = List.of(KeyCodes.LEFT_SHIFT, KeyCodes.RIGHT_SHIFT);

    private final IntPredicate isKnownToBeDown;
    private final Listener listener;
    private final Set<Integer> held = new HashSet<>();
    private final Set<Integer> confirmed = new HashSet<>();

    interface Listener {
        void pressed(int scanCode, int character);

        void released(int scanCode);
    }

    HeldKeys(IntPredicate isKnownToBeDown, Listener listener) {
        this.isKnownToBeDown = isKnownToBeDown;
        this.listener = listener;
    }

    void press(int scanCode, int character) {
        confirmed.remove(scanCode);
        if (held.add(scanCode)) {
            listener.pressed(scanCode, character);
        }
    }

    void release(int scanCode) {
        if (isKnownToBeDown.test(scanCode)) {
            confirmed.add(scanCode);
        } else {
            forceRelease(scanCode);
        }
    }

    void releaseAll() {
        List.copyOf(held).forEach(this::forceRelease);
    }

    /** Call it often while any key is held. */
    void reconcile() {
        if (!Collections.disjoint(held, SHIFTS)) {
            SHIFTS.stream().filter(isKnownToBeDown::test).forEach(shift -> press(shift, 0));
        }
        for (int scanCode : List.copyOf(held)) {
            if (isKnownToBeDown.test(scanCode)) {
                confirmed.add(scanCode);
            } else if (confirmed.contains(scanCode)) {
                forceRelease(scanCode);
            }
        }
    }

    private void forceRelease(int scanCode) {
        confirmed.remove(scanCode);
        if (held.remove(scanCode)) {
            listener.released(scanCode);
        }
    }
}

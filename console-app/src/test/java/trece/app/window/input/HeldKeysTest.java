package trece.app.window.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import trece.vm.devices.input.KeyCodes;

class HeldKeysTest implements HeldKeys.Listener {
    private final Set<Integer> reportedDown = new HashSet<>();
    private final Set<Integer> seenByGame = new HashSet<>();
    private final HeldKeys keys = new HeldKeys(reportedDown::contains, this);

    @Test
    void aShiftKeyWhoseEventsAreLostIsFollowedAllTheSame() {
        reportedDown.addAll(List.of(KeyCodes.LEFT_SHIFT, KeyCodes.RIGHT_SHIFT));
        keys.press(KeyCodes.LEFT_SHIFT, 0);
        keys.reconcile();
        assertThat(seenByGame).hasSize(2);
        reportedDown.remove(KeyCodes.LEFT_SHIFT);
        keys.reconcile();
        assertThat(seenByGame).containsExactly(KeyCodes.RIGHT_SHIFT);
    }

    @Test
    void anInventedReleaseIsIgnoredUntilTheKeyIsReallyUp() {
        reportedDown.add(75);
        keys.press(75, 0);
        keys.release(75);
        assertThat(seenByGame).containsExactly(75);
        reportedDown.clear();
        keys.reconcile();
        assertThat(seenByGame).isEmpty();
    }

    @Test
    void aPlatformThatReportsNothingReleasesNothing() {
        keys.press(75, 0);
        keys.reconcile();
        assertThat(seenByGame).containsExactly(75);
    }

    @Override
    public void pressed(int scanCode, int character) {
        seenByGame.add(scanCode);
    }

    @Override
    public void released(int scanCode) {
        seenByGame.remove(scanCode);
    }
}

package trece.app.emulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import trece.vm.host.InputEvent;

class KeyLatchTest {
    private static final int SPACE = 57;
    private static final InputEvent DOWN = new InputEvent.Key(SPACE, true);
    private static final InputEvent UP = new InputEvent.Key(SPACE, false);

    private final KeyLatch latch = new KeyLatch();

    @Test
    void aTapShorterThanAFrameLastsOneFrame() {
        latch.press("key", SPACE, ' ');
        latch.release("key");
        assertThat(drain()).containsExactly(DOWN, new InputEvent.Typed(' '));
        assertThat(drain()).containsExactly(UP);
        assertThat(drain()).isEmpty();
    }

    @Test
    void aKeyThatTwoSourcesHoldGoesDownOnceAndUpWithTheLast() {
        latch.press("key", SPACE, 0);
        drain();
        latch.press("key", SPACE, 0);
        latch.press("pad", SPACE, 0);
        latch.release("key");
        assertThat(drain()).isEmpty();
        latch.release("pad");
        assertThat(drain()).containsExactly(UP);
    }

    @Test
    void aKeyPressedAgainWithinAFrameIsReleasedFirst() {
        latch.press("key", SPACE, 0);
        drain();
        latch.release("key");
        latch.press("key", SPACE, 0);
        assertThat(drain()).containsExactly(UP);
        assertThat(drain()).containsExactly(DOWN);
    }

    @Test
    void aNewConsoleGetsHeldKeysButNotOldTaps() {
        latch.press("key", SPACE, 0);
        drain();
        latch.press("esc", 1, 0);
        latch.release("esc");
        latch.resetForNewSession();
        assertThat(drain()).containsExactly(DOWN);
    }

    private List<InputEvent> drain() {
        List<InputEvent> events = new ArrayList<>();
        latch.drainTo(events);
        return events;
    }
}

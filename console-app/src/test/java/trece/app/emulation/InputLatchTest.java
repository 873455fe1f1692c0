package trece.app.emulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import trece.vm.host.InputEvent;
import trece.vm.host.InputEvent.Mouse;
import trece.vm.host.InputEvent.Typed;

class InputLatchTest {
    private static final int SPACE = 57;
    private static final InputEvent DOWN = new InputEvent.Key(SPACE, true);
    private static final InputEvent UP = new InputEvent.Key(SPACE, false);

    private final InputLatch latch = new InputLatch();

    @Test
    void aTapShorterThanAFrameLastsOneFrame() {
        latch.press(SPACE, ' ');
        latch.release(SPACE);

        assertThat(latch.drain()).containsExactly(DOWN, new Typed(' '));
        assertThat(latch.drain()).containsExactly(UP);
        assertThat(latch.drain()).isEmpty();
    }

    @Test
    void aHeldKeyGoesDownOnlyOnce() {
        latch.press(SPACE, 0);
        latch.drain();
        latch.press(SPACE, 0);

        assertThat(latch.drain()).isEmpty();
    }

    @Test
    void aKeyPressedAgainWithinAFrameIsReleasedFirst() {
        latch.press(SPACE, 0);
        latch.drain();
        latch.release(SPACE);
        latch.press(SPACE, 0);

        assertThat(latch.drain()).containsExactly(UP);
        assertThat(latch.drain()).containsExactly(DOWN);
    }

    @Test
    void aClickShorterThanAFrameLastsOneFrame() {
        latch.moveMouse(5, 6, 1);
        latch.moveMouse(5, 6, 0);

        assertThat(latch.drain()).containsExactly(new Mouse(5, 6, 1));
        assertThat(latch.drain()).containsExactly(new Mouse(5, 6, 0));
        assertThat(latch.drain()).isEmpty();
    }

    @Test
    void losingTheFocusReleasesKeysAndButtons() {
        latch.press(SPACE, 0);
        latch.moveMouse(5, 6, 2);
        latch.drain();
        latch.releaseAll();

        assertThat(latch.drain()).containsExactly(UP, new Mouse(5, 6, 0));
    }

    @Test
    void aNewConsoleGetsHeldKeysButNotOldTaps() {
        latch.press(SPACE, 0);
        latch.drain();
        latch.press(1, 0);
        latch.release(1);
        latch.resetForNewSession();

        assertThat(latch.drain()).containsExactly(DOWN);
    }
}

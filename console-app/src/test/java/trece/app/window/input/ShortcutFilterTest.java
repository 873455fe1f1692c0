package trece.app.window.input;

import static javafx.scene.input.KeyEvent.KEY_PRESSED;
import static javafx.scene.input.KeyEvent.KEY_RELEASED;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import trece.vm.devices.input.KeyCodes;

class ShortcutFilterTest implements ShortcutFilter.Listener {
    private final List<String> events = new ArrayList<>();
    private final ShortcutFilter keys = new ShortcutFilter(this, KeyEvent::getCode);
    private boolean inMenu;
    private boolean gameNeedsAltEnter;

    @Test
    void everyDivKeyButF11AndF12ReachesTheGame() {
        ScanCodes scanCodes = new ScanCodes(false);
        List<Integer> reachable = Arrays.stream(KeyCode.values())
                .filter(this::passes)
                .map(scanCodes::of)
                .toList();

        assertThat(KeyCodes.allNames())
                .filteredOn(name -> !reachable.contains(KeyCodes.code(name)))
                .containsExactly("f11", "f12");
    }

    @Test
    void theConsoleKeyAloneIsATap() {
        consumes(KEY_PRESSED, KeyCode.F12);
        consumes(KEY_PRESSED, KeyCode.F12);
        consumes(KEY_RELEASED, KeyCode.F12);

        assertThat(events).containsExactly("tap");
    }

    @Test
    void aShortcutLastsUntilItsOwnKeyGoesUp() {
        consumes(KEY_PRESSED, KeyCode.F12);
        consumes(KEY_PRESSED, KeyCode.LEFT);
        consumes(KEY_RELEASED, KeyCode.F12);

        assertThat(consumes(KEY_PRESSED, KeyCode.LEFT)).isTrue();
        assertThat(consumes(KEY_RELEASED, KeyCode.LEFT)).isTrue();
        assertThat(events).containsExactly("REWIND", "end of REWIND");
    }

    @Test
    void theGameGetsTheReleaseOfItsOwnKeyDuringAShortcut() {
        consumes(KEY_PRESSED, KeyCode.SPACE);
        consumes(KEY_PRESSED, KeyCode.F12);
        consumes(KEY_PRESSED, KeyCode.NUMPAD3);

        assertThat(consumes(KEY_RELEASED, KeyCode.SPACE)).isFalse();
        assertThat(events).containsExactly("slot 3");
    }

    @Test
    void losingTheFocusEndsAHeldShortcutAndOpensNoMenu() {
        consumes(KEY_PRESSED, KeyCode.F12);
        consumes(KEY_PRESSED, KeyCode.RIGHT);
        keys.releaseAll();

        assertThat(events).containsExactly("FAST_FORWARD", "end of FAST_FORWARD");
        assertThat(consumes(KEY_PRESSED, KeyCode.S)).isFalse();
    }

    @Test
    void inTheMenuNoLetterAloneLosesAGame() {
        inMenu = true;
        Stream.of(KeyCode.Q, KeyCode.S, KeyCode.L, KeyCode.R, KeyCode.U, KeyCode.M)
                .forEach(key -> consumes(KEY_PRESSED, key));
        assertThat(events).containsExactly("MUTE");
    }

    @Test
    void altEnterIsFullScreenUnlessTheGameNeedsIt() {
        gameNeedsAltEnter = true;
        keys.filter(new KeyEvent(KEY_PRESSED, "", "", KeyCode.ENTER, false, false, true, false));
        assertThat(events).isEmpty();
        gameNeedsAltEnter = false;
        keys.filter(new KeyEvent(KEY_PRESSED, "", "", KeyCode.ENTER, false, false, true, false));
        assertThat(events).containsExactly("FULL_SCREEN");
    }

    private boolean passes(KeyCode key) {
        boolean consumed = consumes(KEY_PRESSED, key);
        return !consumes(KEY_RELEASED, key) && !consumed;
    }

    private boolean consumes(EventType<KeyEvent> type, KeyCode key) {
        KeyEvent event = new KeyEvent(type, "", "", key, false, false, false, false);
        keys.filter(event);
        return event.isConsumed();
    }

    @Override
    public void consoleKeyTapped() {
        events.add("tap");
    }

    @Override
    public void pressed(Shortcut shortcut) {
        events.add(shortcut.name());
    }

    @Override
    public void released(Shortcut shortcut) {
        events.add("end of " + shortcut);
    }

    @Override
    public void slotChosen(int slot) {
        events.add("slot " + slot);
    }

    @Override
    public boolean acceptsUnmodifiedKeys() {
        return inMenu;
    }

    @Override
    public boolean gameNeedsAltEnter() {
        return gameNeedsAltEnter;
    }
}

package trece.app.window.input;

import static javafx.scene.input.KeyEvent.KEY_PRESSED;
import static javafx.scene.input.KeyEvent.KEY_RELEASED;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import trece.vm.devices.input.KeyCodes;

class ShortcutFilterTest implements ShortcutFilter.Listener {
    private final List<String> heard = new ArrayList<>();
    private final ShortcutFilter keys = new ShortcutFilter(this);

    @Test
    void everyKeyOfDivsButF11AndF12ReachesTheGame() {
        ScanCodes scanCodes = new ScanCodes();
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
        takes(KEY_PRESSED, KeyCode.F12);
        takes(KEY_PRESSED, KeyCode.F12);
        takes(KEY_RELEASED, KeyCode.F12);

        assertThat(heard).containsExactly("tap");
    }

    @Test
    void aShortcutLastsUntilItsOwnKeyGoesUp() {
        takes(KEY_PRESSED, KeyCode.F12);
        takes(KEY_PRESSED, KeyCode.LEFT);
        takes(KEY_RELEASED, KeyCode.F12);

        assertThat(takes(KEY_PRESSED, KeyCode.LEFT)).isTrue();
        assertThat(takes(KEY_RELEASED, KeyCode.LEFT)).isTrue();
        assertThat(heard).containsExactly("REWIND", "end of REWIND");
    }

    @Test
    void theGameHearsOfItsOwnKeyGoingUpDuringAShortcut() {
        takes(KEY_PRESSED, KeyCode.SPACE);
        takes(KEY_PRESSED, KeyCode.F12);
        takes(KEY_PRESSED, KeyCode.NUMPAD3);

        assertThat(takes(KEY_RELEASED, KeyCode.SPACE)).isFalse();
        assertThat(heard).containsExactly("slot 3");
    }

    @Test
    void losingTheFocusEndsAHeldShortcutAndOpensNoMenu() {
        takes(KEY_PRESSED, KeyCode.F12);
        takes(KEY_PRESSED, KeyCode.RIGHT);
        keys.releaseAll();

        assertThat(heard).containsExactly("FAST_FORWARD", "end of FAST_FORWARD");
        assertThat(takes(KEY_PRESSED, KeyCode.S)).isFalse();
    }

    private boolean passes(KeyCode key) {
        boolean taken = takes(KEY_PRESSED, key);
        return !takes(KEY_RELEASED, key) && !taken;
    }

    private boolean takes(EventType<KeyEvent> type, KeyCode key) {
        KeyEvent event = new KeyEvent(type, "", "", key, false, false, false, false);
        keys.filter(event);
        return event.isConsumed();
    }

    @Override
    public void tapped() {
        heard.add("tap");
    }

    @Override
    public void pressed(Shortcut shortcut) {
        heard.add(shortcut.name());
    }

    @Override
    public void released(Shortcut shortcut) {
        heard.add("end of " + shortcut);
    }

    @Override
    public void choseSlot(int slot) {
        heard.add("slot " + slot);
    }

    @Override
    public boolean takesPlainKeys() {
        return false;
    }
}

package trece.app.platform.pad;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import trece.vm.host.InputEvent;

/** The window tests cover SDL itself, with a virtual pad. */
class GamepadPollerTest {
    private static final PadState A = new PadState(Map.of(PadControl.A, PadState.FULL));
    private static final PadState B = new PadState(Map.of(PadControl.B, PadState.FULL));
    private static final PadState REST = PadState.AT_REST;

    @Test
    void padsBecomePlayersInTheOrderInWhichTheyAreUsed() {
        PlayerAssignment players = new PlayerAssignment();
        assertThat(players.update(Map.of())).isEmpty();
        assertThat(players.update(Map.of(1, REST, 2, A))).containsExactly(A, REST);
        assertThat(players.update(Map.of(1, B, 2, A))).containsExactly(A, B);
        assertThat(players.update(Map.of(1, B))).containsExactly(REST, B);
        assertThat(players.update(Map.of(1, B, 3, A))).containsExactly(A, B);
    }

    @Test
    void theDpadOverridesTheLeftStickOfTheJoystick() {
        PadState pad = new PadState(Map.of(
                PadControl.B,
                100,
                PadControl.DPAD_LEFT,
                100,
                PadControl.LEFT_RIGHT,
                30,
                PadControl.LEFT_UP,
                60,
                PadControl.RIGHT_DOWN,
                7));
        assertThat(pad.asJoystick()).isEqualTo(new InputEvent.Pad(true, 2, -100, -60, 0, 7));
    }

    @Test
    void withoutSdlThereIsOneWarningAndNoInput() {
        List<Object> heard = new ArrayList<>();
        GamepadPoller poller = new GamepadPoller(
                () -> {
                    throw new UnsatisfiedLinkError("no libSDL3");
                },
                heard::add,
                heard::add);
        poller.run();
        assertThat(heard).singleElement().asString().contains("no libSDL3");
        assertThat(poller.stop()).isDone();
    }
}

package trece.vm.devices.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import trece.vm.TestRig;
import trece.vm.host.InputEvent;
import trece.vm.host.InputEvent.Mouse;
import trece.vm.host.InputEvent.Pad;
import trece.vm.host.InputEvent.Typed;

class InputDevicesTest {
    @Test
    void aGamepadIsAJoystickWhileItIsPluggedIn() {
        TestRig rig = watching("joy_status", "joy.left", "joy.down", "joy.button2", "get_joy_position(0)");
        rig.step(new Pad(true, 0, 0, 0, 0, 0))
                .step(new Pad(true, 2, -100, 100, 0, 0))
                .step(new Pad(false, 0, 0, 0, 0, 0));
        assertThat(rig.said()).containsExactly("1 0 0 0 102", "1 1 1 1 4", "0 0 0 0 0");
    }

    @Test
    void aProgramMayTurnTheJoystickOff() {
        TestRig rig = watching("joy.right", "get_joy_button(0)", "joy_status = 0");
        rig.step(new Pad(true, 0, 0, 0, 0, 0)).step(new Pad(true, 1, 100, 0, 0, 0));
        assertThat(rig.said()).containsExactly("0 0 0", "0 1 0");
    }

    @Test
    void thePlayersLayoutOverridesTheUsOne() {
        TestRig rig = watching("ascii", "scan_code");
        rig.step(new InputEvent.Key(KeyCodes.code("semicolon"), true), new Typed(164))
                .step();
        assertThat(rig.said()).containsExactly("164 39", "0 0");
    }

    @Test
    void aStateHoldsThePressedInputsAndTheFrameRate() {
        String[] values = {"key(_a)", "mouse.x", "mouse.right", "joy.up", "timer[0]", "fps", "set_fps(18, 0)"};
        TestRig first = watching(values)
                .step(new InputEvent.Key(KeyCodes.code("a"), true), new Mouse(7, 8, 2), new Pad(true, 0, 0, -90, 0, 0))
                .run(5);
        TestRig second = watching(values);
        second.console().restore(first.console().snapshot());
        first.said().clear();
        assertThat(second.run(9).said()).isEqualTo(first.run(9).said()).allMatch(line -> line.startsWith("1 7 1 1 "));
    }

    /** A program, past its blank first frame, that says these values in every frame. */
    private static TestRig watching(String... values) {
        String line = "itoa(" + String.join("); s += \" \"; s += itoa(", values) + ")";
        return TestRig.boot("PROGRAM p; GLOBAL STRING s; BEGIN LOOP s = " + line + "; say(s); FRAME; END END")
                .run(1);
    }
}

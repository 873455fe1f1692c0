package trece.app.window.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.app.WindowedSessions;
import trece.app.platform.pad.PadControl;
import trece.app.run.Session;
import trece.vm.inspect.InputUsage;

class DefaultPadLayoutTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            key(_left) + key(_right) + key(_space) + key(_control) + key(_p) | 0 | DPAD_LEFT=left LEFT_UP=up A=control B=space X=p START=enter R3=esc
            key(_a) + key(_d) + key(_w) + (scan_code == _k)                  | 0 | DPAD_LEFT=a DPAD_UP=w A=k B=space
            key(_q) + key(_a) + key(_o) + key(_p)                            | 0 | DPAD_DOWN=a DPAD_RIGHT=p A=space
            key(_up) + key(_down) + key(_q) + key(_a) + key(_r) + key(_t)    | 1 | DPAD_UP=q DPAD_LEFT=r
            key(_left) + key(_right) + key(_a) + key(_d) + key(_control) + key(_tab) | 1 | DPAD_LEFT=a A=tab
            key(_left) + key(_right) + key(_alt)                             | 1 | DPAD_LEFT=left A=alt
            mouse.x + mouse.left                                             | 0 | LEFT_UP=pointer-up A=mouse-left B=mouse-right
            mouse.x + key(_w) + key(_s) + key(_e)                            | 0 | LEFT_UP=w RIGHT_UP=pointer-up RT=mouse-left A=e
            joy.left + key(_left) + key(_right) + key(_space)                | 0 | DPAD_LEFT=nothing A=nothing RIGHT_LEFT=left RB=space
            get_joy_button(0) + key(_left) + key(_right) + key(_space)       | 1 | DPAD_LEFT=left A=space
            """)
    void theLayoutFollowsWhatTheProgramReads(String reads, int player, String expected) {
        Map<PadControl, InputAction> layout = DefaultPadLayout.of(usageOf("x = " + reads + ";"), player, false);
        assertThat(Stream.of(PadControl.values())
                        .map(control -> control + "="
                                + layout.getOrDefault(control, InputAction.Special.NOTHING)
                                        .word()))
                .contains(expected.split(" ", -1));
    }

    @Test
    void aJoystickGameGetsKeysTooIfThePlayerAsks() {
        InputUsage usage = usageOf("SWITCH (scan_code) CASE _left, _right, _z: x = joy.button1; END END");
        assertThat(DefaultPadLayout.of(usage, 0, true))
                .containsEntry(PadControl.DPAD_LEFT, InputAction.Key.named("left"))
                .containsEntry(PadControl.A, InputAction.Key.named("z"));
    }

    private InputUsage usageOf(String statements) {
        try (Session session = WindowedSessions.start(folder, "PROGRAM p; BEGIN " + statements + " END")) {
            return InputUsage.of(session.cartridge().program());
        }
    }
}

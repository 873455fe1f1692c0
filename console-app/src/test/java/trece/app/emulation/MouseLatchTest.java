package trece.app.emulation;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.app.WindowedSessions.global;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.app.WindowedSessions;
import trece.app.run.Session;
import trece.testing.TestConsole;
import trece.vm.devices.input.KeyCodes;
import trece.vm.host.InputEvent;

class MouseLatchTest {
    private static final String MOUSE_LOOK = """
            PROGRAM look;
            GLOBAL turned; clicks;
            BEGIN LOOP
                turned += mouse.x - 160;
                clicks += mouse.left;
                IF (NOT key(_space)) mouse.x = 160; END
                FRAME;
            END END
            """;

    private final InputLatch latch = new InputLatch();
    private final List<List<InputEvent>> recording = new ArrayList<>();
    private double pointer = 160;
    private Session session;

    @BeforeEach
    void startTheGame(@TempDir Path folder) {
        session = WindowedSessions.start(folder, MOUSE_LOOK);
        WindowedSessions.runFrames(session, 2);
    }

    @AfterEach
    void closeTheConsole() {
        session.close();
    }

    @Test
    void aGameThatPutsTheMouseBackSeesEachMovementOnceAndSoDoesItsReplay() {
        for (int i = 0; i < 40; i++) {
            movePointer(i == 0 ? 3 : 2.5);
            runFrame();
            runFrame();
        }
        assertThat(global(session, "turned")).isEqualTo(100);
        try (TestConsole replay = TestConsole.boot(MOUSE_LOOK).runFrames(2)) {
            for (List<InputEvent> events : recording) {
                events.forEach(replay::send);
                replay.runFrames(1);
            }
            assertThat(replay.global("turned")).isEqualTo(100);
        }
    }

    @Test
    void aClickShorterThanAFrameLastsOneFrameAndMovesNothing() {
        movePointer(30);
        runFrame();
        latch.mouse.setButtons(this, 1);
        latch.mouse.setButtons(this, 0);
        runFrame();
        runFrame();
        assertThat(List.of(global(session, "clicks"), global(session, "turned")))
                .containsExactly(1, 30);
    }

    @Test
    void theMouseFollowsThePointerAgainOnceTheGameLeavesItAlone() {
        movePointer(50);
        runFrame();
        latch.keys.press(this, KeyCodes.code("space"), 0);
        movePointer(1);
        runFrame();
        assertThat(mouseX()).isEqualTo(161);
        for (int i = 0; i < 10; i++) {
            movePointer(1);
            runFrame();
        }
        assertThat(mouseX()).isEqualTo(221);
    }

    @Test
    void aStickMovesTheMouseAtItsSpeed() {
        latch.keys.press(this, KeyCodes.code("space"), 0);
        latch.mouse.setVelocity(0.26, 0);
        for (int i = 0; i < session.console().framesPerSecond(); i++) {
            runFrame();
        }
        assertThat(mouseX()).isEqualTo(160 + 83);
    }

    private int mouseX() {
        return session.console().machine().controls().mousePosition().x();
    }

    private void movePointer(double distance) {
        pointer += distance;
        latch.mouse.moveTo((int) pointer, 100);
        latch.mouse.moveBy(distance, 0);
    }

    private void runFrame() {
        List<InputEvent> events = latch.drain(session.console());
        recording.add(events);
        session.step(events);
    }
}

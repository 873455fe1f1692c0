package trece.app.window.state;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.app.WindowedSessions.runFrames;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.app.WindowedSessions;
import trece.app.run.Session;
import trece.vm.devices.input.KeyCodes;
import trece.vm.host.InputEvent;

class StateHistoryTest {
    private static final String GAME = """
            PROGRAM game;
            BEGIN LOOP
                IF (key(_esc)) exit("", 0); END
                IF (key(_space)) x = 1 / y; END
                FRAME;
            END END
            """;

    @TempDir
    Path folder;

    private final StateHistory history = new StateHistory();
    private Session session;

    @BeforeEach
    void startTheGame() {
        session = WindowedSessions.start(folder, GAME);
        runFrames(session, 50);
    }

    @AfterEach
    void closeTheGame() {
        session.close();
    }

    @Test
    void anOverwrittenSlotComesBackEvenAfterTwoSavesAndInALaterRun() {
        history.save(session, 1);
        runFrames(session, 10);
        history.save(session, 1);
        history.save(session, 1);
        new StateHistory().undoSave(session, 1);
        assertThat(frameIn(new StateSlot(session.slot(1)))).isEqualTo(50);
        history.undoLast(session);
        assertThat(frameIn(new StateSlot(session.slot(1)))).isEqualTo(60);
        assertThat(new StateSlot(session.slot(1)).picture()).isNotEmptyFile();
    }

    @Test
    void undoingALoadOrAResetReturnsToTheGameAndUndoingAgainRedoes() {
        assertThat(history.undoLast(session)).contains("nothing to undo");
        history.save(session, 2);
        runFrames(session, 10);
        history.load(session, new StateSlot(session.slot(2)));
        history.undoLast(session);
        assertThat(session.frame()).isEqualTo(60);
        history.undoLast(session);
        assertThat(session.frame()).isEqualTo(50);

        history.beforeRestart(session);
        session.close();
        session = WindowedSessions.start(folder, GAME);
        history.undoLast(session);
        assertThat(session.frame()).isEqualTo(50);
    }

    @Test
    void quittingKeepsTheGameUnlessThatWouldReplaceOneWithARunThatWasNotPlayed() {
        StateSlot slot = StateSlot.forContinue(session);
        ContinueState.update(session, false);
        runFrames(session, 10);
        ContinueState.update(session, false);
        assertThat(frameIn(slot)).isEqualTo(50);
        runFrames(session, 20);
        ContinueState.update(session, true);
        assertThat(List.of(frameIn(slot), frameIn(slot.previous()))).containsExactly(70, 50);
    }

    @Test
    void aProgramThatEndsByItselfRetiresTheStateWithoutDeletingIt() {
        ContinueState.update(session, true);
        press("esc");
        ContinueState.update(session, true);
        assertThat(ContinueState.existsFor(session)).isFalse();
        assertThat(frameIn(StateSlot.forContinue(session).previous())).isEqualTo(50);
    }

    @Test
    void quittingAtAnErrorKeepsTheGameAsItWasASecondBefore() {
        press("space");
        ContinueState.update(session, true);
        assertThat(frameIn(StateSlot.forContinue(session))).isEqualTo(50 - session.framesPerSecond());
    }

    private void press(String key) {
        session.step(List.of(new InputEvent.Key(KeyCodes.code(key), true)));
    }

    private int frameIn(StateSlot slot) {
        session.loadState(slot.file());
        return session.frame();
    }
}

package trece.app.window.state;

import trece.app.run.OutputOptions;
import trece.app.run.RunRequest;
import trece.app.run.Session;
import trece.vm.host.Ending;

/** The state that is saved when the player quits, from which the game can be continued. */
public final class ContinueState {
    private ContinueState() {}

    /** Whether there is one that this run may use. */
    public static boolean existsFor(Session session) {
        return appliesTo(session.game().request())
                && StateSlot.forContinue(session).exists();
    }

    /**
     * Saves it. A run in which nothing was pressed replaces no earlier state. A program that has ended by itself may have
     * written newer saves than the state holds, so the state is no longer offered, though it is kept.
     */
    public static void update(Session session, boolean played) {
        RunRequest request = session.game().request();
        StateSlot slot = StateSlot.forContinue(session);
        if (!appliesTo(request) || (!played && (slot.exists() || session.isOver()))) {
            return;
        }
        Ending ending = session.ending().orElse(null);
        if (ending instanceof Ending.Finished || ending instanceof Ending.Exited) {
            slot.moveTo(slot.previous());
        } else if (ending == null || stepBackFromBrokenFrame(session)) {
            slot.save(session);
        }
    }

    /** A frame that failed or was interrupted has no state. Rewinding would cut the run's outputs, if it has any. */
    private static boolean stepBackFromBrokenFrame(Session session) {
        return session.game().request().outputs().equals(OutputOptions.NONE)
                && session.rewind(session.framesPerSecond()) > 0;
    }

    /** A replay, a watched game and a run with its own save folder are not the player's game in progress. */
    private static boolean appliesTo(RunRequest request) {
        return request.usesUserData() && !request.watch() && request.saves().isEmpty();
    }
}

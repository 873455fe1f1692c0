package trece.app.window.state;

import org.jspecify.annotations.Nullable;
import trece.app.io.UserError;
import trece.app.run.Session;
import trece.vm.core.state.StateException;

/**
 * Saves and loads states so that each can be undone. An undo swaps, so a second one redoes and nothing is ever dropped.
 * Use it on the emulation thread, between frames. Each method that the player calls returns a message to show.
 */
public final class StateHistory {
    /** The game as it was before the last load or reset. */
    private byte @Nullable [] beforeJump;

    /** The slot that was saved last, or 0 if a load or a reset came after that. */
    private int lastSaved;

    String save(Session session, int number) {
        if (session.isOver()) {
            throw new UserError("The game is over, so slot " + number + " is left as it is.");
        }
        new StateSlot(session.slot(number)).save(session);
        lastSaved = number;
        return "Saved to slot " + number;
    }

    void load(Session session, StateSlot slot) {
        byte[] before = stateOf(session);
        session.loadState(slot.file());
        jumpedFrom(before);
    }

    /** Keeps the game that a reset is about to replace. */
    public void beforeRestart(Session session) {
        if (!session.game().request().watch()) {
            jumpedFrom(stateOf(session));
        }
    }

    boolean canUndoJump() {
        return beforeJump != null;
    }

    String undoLast(Session session) {
        return lastSaved != 0 ? undoSave(session, lastSaved) : undoJump(session);
    }

    String undoSave(Session session, int number) {
        StateSlot slot = new StateSlot(session.slot(number));
        slot.swapWithPrevious();
        lastSaved = number;
        return "Slot " + number + (slot.exists() ? " has its other state back" : " is empty again");
    }

    String undoJump(Session session) {
        byte[] target = beforeJump;
        if (target == null) {
            return "There is nothing to undo";
        }
        byte[] before = stateOf(session);
        try {
            session.loadState(target);
        } catch (StateException e) {
            throw new UserError("cannot go back to the earlier game: " + e.getMessage(), e);
        }
        jumpedFrom(before);
        return "Back where you were";
    }

    private void jumpedFrom(byte @Nullable [] state) {
        beforeJump = state;
        lastSaved = 0;
    }

    /** Null for a game that has stopped in mid-frame, or whose modules cannot be saved. */
    private static byte @Nullable [] stateOf(Session session) {
        try {
            return session.state();
        } catch (StateException e) {
            return null;
        }
    }
}

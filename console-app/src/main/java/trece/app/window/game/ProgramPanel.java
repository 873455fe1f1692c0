package trece.app.window.game;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.onKey;
import static trece.app.window.theme.Widgets.styled;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import trece.app.storage.cart.ProgramTieBreaker.Candidate;
import trece.vm.core.text.ControlCharacters;

/** Asks which of a download's programs to play. */
final class ProgramPanel {
    /** A folder of a whole collection is better opened through the library. */
    private static final int MAX_SHOWN = 200;

    private static final int MAX_LIST_HEIGHT = 260;

    private ProgramPanel() {}

    /** @param programs best guess first, which gets the focus */
    static MessagePanel of(List<Candidate> programs, Consumer<String> onChosen, Button exit) {
        VBox list = new VBox(2);
        ScrollPane scroller = styled(new ScrollPane(list), "programs");
        scroller.setFitToWidth(true);
        scroller.setFocusTraversable(false);
        scroller.setMinHeight(0);
        scroller.setMaxHeight(MAX_LIST_HEIGHT);
        for (Candidate program : programs.subList(0, Math.min(programs.size(), MAX_SHOWN))) {
            Button entry =
                    button(ControlCharacters.escape(program.name()), () -> onChosen.accept(program.name()), "entry");
            entry.setMaxWidth(Double.MAX_VALUE);
            int index = list.getChildren().size();
            onKey(entry, KeyCode.UP, () -> focus(list, scroller, index - 1));
            onKey(entry, KeyCode.DOWN, () -> focus(list, scroller, index + 1));
            list.getChildren().add(entry);
        }
        String text = "There are " + programs.size()
                + " programs here. The first is most likely the game. Trece remembers your choice, and the menu can change it."
                + (programs.size() > MAX_SHOWN ? " Only the first " + MAX_SHOWN + " are listed." : "");
        MessagePanel panel = new MessagePanel("Which program?", "", List.of(exit));
        panel.getChildren().addAll(1, List.of(MessagePanel.advice(text), scroller));
        panel.setFirstChoice(list.getChildren().get(0));
        return panel;
    }

    /** The scroll pane would take the arrow keys for itself, and skip entries. Past the last entry comes the first. */
    private static void focus(VBox list, ScrollPane scroller, int index) {
        int count = list.getChildren().size();
        int wrapped = Math.floorMod(index, count);
        list.getChildren().get(wrapped).requestFocus();
        scroller.setVvalue((double) wrapped / Math.max(1, count - 1));
    }
}

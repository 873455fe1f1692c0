package trece.app.window.game;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.spacer;
import static trece.app.window.theme.Widgets.styled;

import java.util.List;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.util.Duration;
import trece.app.run.PlayerMessage;
import trece.vm.core.text.ControlCharacters;

/** A panel with a heading, a message such as an error report, and a row of buttons. */
final class MessagePanel extends VBox {
    private static final int MAX_LINES = 200;
    private static final int MAX_LINE_LENGTH = 600;

    private static final Duration FOCUS_DELAY = Duration.millis(600);

    private final HBox buttons = row(8, spacer());
    private Node firstChoice;

    MessagePanel(String heading, String text, List<Button> choices) {
        super(14);
        firstChoice = choices.get(0);
        styled(this, "panel", "page").setId("message");
        setMaxSize(820, Region.USE_PREF_SIZE);
        getChildren().add(label(heading, "heading"));
        if (!text.isBlank()) {
            getChildren().add(body(text));
        }

        buttons.getChildren().addAll(choices);
        getChildren().add(buttons);
    }

    /** Shows the advice, and the author's report only if {@code expanded} or once the player asks for it. */
    static MessagePanel ofError(PlayerMessage message, boolean expanded, List<Button> choices) {
        MessagePanel panel =
                styled(new MessagePanel(ControlCharacters.escape(message.heading()), "", choices), "error-panel");
        panel.getChildren().add(1, advice(message.advice()));
        if (!message.details().isEmpty()) {
            ScrollPane details = body(message.details());
            details.managedProperty().bind(details.visibleProperty());
            details.setVisible(expanded);
            Button toggle = button("", () -> details.setVisible(!details.isVisible()), "flat");
            toggle.textProperty().bind(details.visibleProperty().map(shown -> shown ? "Hide details" : "Details"));
            panel.getChildren().add(2, details);
            panel.buttons.getChildren().add(0, toggle);
        }
        return panel;
    }

    /** A report for the game's author, which is shown whole. */
    static MessagePanel ofReport(String heading, String report, List<Button> choices) {
        return styled(new MessagePanel(heading, report, choices), "error-panel");
    }

    static Label advice(String text) {
        Label label = label(ControlCharacters.escape(text.substring(0, Math.min(text.length(), MAX_LINE_LENGTH))));
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Sets what gets the focus in place of the first button. */
    void setFirstChoice(Node control) {
        firstChoice = control;
    }

    /** Focuses the first button only after a delay, so that a player who is pressing Space does not trigger it. */
    void takeFocus() {
        requestFocus();
        PauseTransition delay = new PauseTransition(FOCUS_DELAY);
        delay.setOnFinished(event -> {
            if (getScene() != null && equals(getScene().getFocusOwner())) {
                firstChoice.requestFocus();
            }
        });
        delay.play();
    }

    private static ScrollPane body(String text) {
        TextFlow flow = styled(new TextFlow(), "message-text", "code");
        ControlCharacters.escape(text.strip()).lines().limit(MAX_LINES).forEach(line -> {
            String shown = line.substring(0, Math.min(line.length(), MAX_LINE_LENGTH));
            flow.getChildren()
                    .add(styled(new Text(flow.getChildren().isEmpty() ? shown : "\n" + shown), styleClassOf(line)));
        });
        flow.setTabSize(4);
        ScrollPane scroller = new ScrollPane(flow);
        scroller.setFitToWidth(true);
        scroller.setMinHeight(0);
        scroller.setFocusTraversable(false);
        return scroller;
    }

    private static String styleClassOf(String line) {
        if (line.strip().startsWith("^")) {
            return "caret";
        }
        return line.strip().startsWith("help:") ? "help" : "plain";
    }
}

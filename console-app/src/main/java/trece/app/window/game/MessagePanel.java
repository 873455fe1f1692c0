package trece.app.window.game;

import static trece.app.window.theme.Widgets.gap;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.styled;

import java.util.List;
import javafx.animation.PauseTransition;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.util.Duration;
import trece.app.io.Terminal;

/** A panel that says what went wrong, or that a game is over, and offers the ways on. */
final class MessagePanel extends VBox {
    private static final int MAX_LINES = 200;
    private static final int MAX_LINE_LENGTH = 600;

    private static final Duration REFLEX_TIME = Duration.millis(600);

    private final List<Button> choices;

    MessagePanel(String heading, String text, List<Button> choices) {
        super(14);
        this.choices = choices;
        styled(this, "sheet", "page").setId("report");
        setMaxSize(820, Region.USE_PREF_SIZE);
        getChildren().add(label(heading, "heading"));
        if (!text.isBlank()) {
            getChildren().add(body(text));
        }
        HBox buttons = row(8, gap());
        buttons.getChildren().addAll(choices);
        getChildren().add(buttons);
    }

    static MessagePanel ofError(String heading, String text, List<Button> choices) {
        return styled(new MessagePanel(heading, text, choices), "trouble");
    }

    /** A report interrupts a player who may be hammering on Space, so its first choice takes the focus only later. */
    void takeFocus() {
        requestFocus();
        PauseTransition reflex = new PauseTransition(REFLEX_TIME);
        reflex.setOnFinished(event -> {
            if (getScene() != null && equals(getScene().getFocusOwner())) {
                choices.get(0).requestFocus();
            }
        });
        reflex.play();
    }

    private static ScrollPane body(String text) {
        TextFlow flow = styled(new TextFlow(), "report", "code");
        Terminal.escapeControls(text.strip()).lines().limit(MAX_LINES).forEach(line -> {
            String shown = line.substring(0, Math.min(line.length(), MAX_LINE_LENGTH));
            flow.getChildren().add(styled(new Text(flow.getChildren().isEmpty() ? shown : "\n" + shown), kindOf(line)));
        });
        flow.setTabSize(4);
        ScrollPane scroller = new ScrollPane(flow);
        scroller.setFitToWidth(true);
        scroller.setMinHeight(0);
        scroller.setFocusTraversable(false);
        return scroller;
    }

    private static String kindOf(String line) {
        if (line.strip().startsWith("^")) {
            return "marked";
        }
        return line.strip().startsWith("help:") ? "advice" : "plain";
    }
}

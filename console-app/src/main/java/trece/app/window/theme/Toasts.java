package trece.app.window.theme;

import java.util.List;
import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** Short notifications in a corner, which disappear after a while. */
public final class Toasts extends VBox {
    private static final int MAX_WARNINGS = 3;

    /** Only the latest information is shown, so that holding a volume key does not stack toasts. */
    private final Label info = toast("");

    private final PauseTransition infoTimer = new PauseTransition();

    public Toasts() {
        super(6);
        setAlignment(Pos.BOTTOM_LEFT);
        setPadding(new Insets(12, 12, 44, 20));
        setMouseTransparent(true);
        infoTimer.setOnFinished(event -> getChildren().remove(info));
    }

    public void info(String text) {
        info.setText(text);
        getChildren().remove(info);
        getChildren().add(info);
        infoTimer.setDuration(timeToRead(text));
        infoTimer.playFromStart();
    }

    public void warning(String text) {
        Label toast = Widgets.styled(toast(text), "warning-toast");
        List<Node> newestFirst = getChildren().filtered(node -> !node.equals(info));
        if (newestFirst.size() >= MAX_WARNINGS) {
            getChildren().remove(newestFirst.get(newestFirst.size() - 1));
        }
        getChildren().add(0, toast);
        PauseTransition time = new PauseTransition(timeToRead(text).multiply(2));
        time.setOnFinished(event -> getChildren().remove(toast));
        time.play();
    }

    private static Label toast(String text) {
        Label toast = Widgets.label(text, "toast");
        toast.setWrapText(true);
        return toast;
    }

    private static Duration timeToRead(String text) {
        return Duration.millis(Math.min(1500 + 40 * text.length(), 6000));
    }
}

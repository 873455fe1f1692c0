package trece.app.window.theme;

import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** Short messages in a corner, which go away by themselves. */
public final class Toasts extends VBox {
    private static final int MAX_PROBLEMS = 3;

    /** Only the latest piece of news is shown, so that holding a volume key makes no pile. */
    private final Label news = toast("");

    private final PauseTransition newsTime = new PauseTransition();

    public Toasts() {
        super(6);
        setAlignment(Pos.BOTTOM_LEFT);
        setPadding(new Insets(12, 12, 44, 20));
        setMouseTransparent(true);
        newsTime.setOnFinished(event -> getChildren().remove(news));
    }

    public void news(String text) {
        news.setText(text);
        getChildren().remove(news);
        getChildren().add(news);
        newsTime.setDuration(timeToRead(text));
        newsTime.playFromStart();
    }

    public void problem(String text) {
        Label toast = Widgets.styled(toast(text), "problem");
        if (getChildren().size() >= MAX_PROBLEMS) {
            getChildren().remove(0);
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

package trece.app.window.theme;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;

/** Factories for common controls. The style classes are those of {@code trece.css}. */
public final class Widgets {
    /** Marks the one of several buttons whose page or slot is chosen. */
    public static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private Widgets() {}

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    public static Label paragraph(String text) {
        Label label = label(text, "muted");
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** A button that Enter presses too, as it does not by default on macOS. */
    public static Button button(String text, Runnable action, String... styleClasses) {
        Button button = styled(new Button(text), styleClasses);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        onKey(button, KeyCode.ENTER, button::fire);
        return button;
    }

    /** A label drawn as a key cap. */
    public static Label keyCap(String key) {
        return label(key, "key-cap");
    }

    /** A key and what it does. */
    public static HBox hint(String key, String meaning) {
        HBox hint = row(6, keyCap(key), label(meaning, "muted", "small"));
        hint.setMinWidth(Region.USE_PREF_SIZE);
        return hint;
    }

    public static HBox row(double spacing, Node... children) {
        HBox row = new HBox(spacing, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** A row that stays at the bottom of a column. */
    public static HBox footer(Node... children) {
        HBox footer = row(8, children);
        footer.setAlignment(Pos.BOTTOM_LEFT);
        VBox.setVgrow(footer, Priority.ALWAYS);
        return footer;
    }

    /** Fills the remaining width of a row. */
    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    /** Handles and consumes a key that is pressed in a node or its descendants. */
    public static void onKey(Node node, KeyCode key, Runnable action) {
        node.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == key) {
                event.consume();
                action.run();
            }
        });
    }

    public static <T> void onChange(ObservableValue<T> value, Consumer<? super T> action) {
        value.addListener((source, before, now) -> action.accept(now));
    }

    /** Holds a subscription only while the node is in a scene, so that a long-lived source does not keep the node alive. */
    public static void whileShown(Node node, Supplier<Subscription> subscribe) {
        AtomicReference<Subscription> current = new AtomicReference<>(Subscription.EMPTY);
        observe(
                node.sceneProperty(),
                scene -> current.getAndSet(scene == null ? Subscription.EMPTY : subscribe.get())
                        .unsubscribe());
    }

    /** Runs the action now and after every change. */
    public static <T> void observe(ObservableValue<T> value, Consumer<? super T> action) {
        action.accept(value.getValue());
        onChange(value, action);
    }
}

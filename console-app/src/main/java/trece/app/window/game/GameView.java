package trece.app.window.game;

import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.styled;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import trece.app.window.debug.DebuggerView;
import trece.app.window.screen.ScreenView;

/**
 * A game's layers, bottom first: the screen with its badges (docked in the debugger if that is open), the on-screen
 * keyboard, a modal panel, and a banner.
 */
public final class GameView extends StackPane {
    /** The largest fraction of the view's height that a banner covers. */
    private static final double MAX_BANNER_FRACTION = 0.45;

    final ScreenView screen = new ScreenView();
    private final HBox badges = new HBox(6);
    private final StackPane keyboardLayer = new StackPane();
    private final StackPane banner = new StackPane();
    private final StackPane screenWithBadges = new StackPane(screen, badges);
    private final StackPane body = new StackPane(screenWithBadges);
    private final StackPane modalLayer = styled(new StackPane(), "modal-layer");

    GameView() {
        getChildren().addAll(body, keyboardLayer, modalLayer, banner);
        keyboardLayer.setAlignment(Pos.BOTTOM_CENTER);
        keyboardLayer.setPadding(new Insets(12));
        keyboardLayer.setPickOnBounds(false);
        keyboardLayer.setMinSize(0, 0);
        screen.setId("screen");
        screen.setCursor(Cursor.NONE); // A game that uses the mouse paints its own pointer.
        screenWithBadges.setMinSize(0, 0);
        badges.setAlignment(Pos.TOP_RIGHT);
        badges.setPadding(new Insets(12));
        badges.setMouseTransparent(true);
        banner.setAlignment(Pos.TOP_CENTER);
        banner.setPadding(new Insets(12));
        banner.setPickOnBounds(false);
        banner.setMinSize(0, 0);
        banner.maxHeightProperty().bind(heightProperty().multiply(MAX_BANNER_FRACTION));
        setAlignment(banner, Pos.TOP_CENTER);
        modalLayer.setVisible(false);
        modalLayer.setMinSize(0, 0);
    }

    /** Adds a status label in the corner, visible while its condition is true. */
    Label addBadge(String text, ObservableValue<Boolean> condition) {
        Label badge = label(text, "badge");
        badge.visibleProperty().bind(condition);
        badge.managedProperty().bind(condition);
        badges.getChildren().add(badge);
        return badge;
    }

    /** Shows a node over the game, which keeps running and keeps the keyboard. */
    void showBanner(Node node) {
        banner.getChildren().setAll(node);
    }

    void hideBanner() {
        banner.getChildren().clear();
    }

    void showKeyboard(Node keyboard) {
        keyboardLayer.getChildren().setAll(keyboard);
    }

    void hideKeyboard() {
        keyboardLayer.getChildren().clear();
        screen.requestFocus();
    }

    /** Shows a modal panel. */
    void showPanel(Node panel) {
        keyboardLayer.getChildren().clear();
        modalLayer.getChildren().setAll(panel);
        modalLayer.setVisible(true);
        body.setDisable(true);
    }

    void hidePanel() {
        modalLayer.getChildren().clear();
        modalLayer.setVisible(false);
        body.setDisable(false);
        screen.requestFocus();
    }

    void showDebugger(DebuggerView debugger) {
        body.getChildren().setAll(debugger);
        debugger.dock(screenWithBadges);
        debugger.applyCss(); // Its panes join the scene, and can take the focus, only once they have their skins.
        screen.requestFocus();
    }

    void hideDebugger() {
        body.getChildren().setAll(screenWithBadges);
        screen.requestFocus();
    }
}

package trece.app.window.game;

import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.styled;

import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Dimension2D;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import trece.app.window.debug.DebuggerView;
import trece.app.window.screen.ScaleMode;
import trece.app.window.screen.ScreenView;

/** The layers of a game: its screen with badges, perhaps the debugger around that, a panel, and a banner on top. */
public final class GameView extends StackPane {
    /** A banner leaves the rest of the height to the game. */
    private static final double BANNER_SHARE = 0.45;

    final ScreenView screen = new ScreenView();
    private final HBox badges = new HBox(6);
    private final StackPane banner = new StackPane();
    private final StackPane monitor = new StackPane(screen, badges);
    private final StackPane body = new StackPane(monitor);
    private final StackPane veil = styled(new StackPane(), "veil");

    GameView() {
        getChildren().addAll(body, veil, banner);
        screen.setId("screen");
        screen.setCursor(Cursor.NONE); // A game that uses the mouse paints its own pointer.
        monitor.setMinSize(0, 0);
        badges.setAlignment(Pos.TOP_RIGHT);
        badges.setPadding(new Insets(12));
        badges.setMouseTransparent(true);
        banner.setAlignment(Pos.TOP_CENTER);
        banner.setPadding(new Insets(12));
        banner.setPickOnBounds(false);
        banner.setMinSize(0, 0);
        banner.maxHeightProperty().bind(heightProperty().multiply(BANNER_SHARE));
        setAlignment(banner, Pos.TOP_CENTER);
        veil.setVisible(false);
        veil.setMinSize(0, 0);
    }

    public ReadOnlyObjectProperty<Dimension2D> modeProperty() {
        return screen.modeProperty();
    }

    public void setScaling(ScaleMode scaling) {
        screen.setScaling(scaling);
    }

    /** Adds a word in the corner, which shows while its condition holds. */
    Label addBadge(String text, ObservableValue<Boolean> condition) {
        Label badge = label(text, "badge");
        badge.visibleProperty().bind(condition);
        badge.managedProperty().bind(condition);
        badges.getChildren().add(badge);
        return badge;
    }

    /** Shows something over the game, which goes on and keeps the keyboard. */
    void showBanner(Node node) {
        banner.getChildren().setAll(node);
    }

    void hideBanner() {
        banner.getChildren().clear();
    }

    /** Shows a panel that has the keyboard and the mouse to itself. */
    void showPanel(Node panel) {
        veil.getChildren().setAll(panel);
        veil.setVisible(true);
        body.setDisable(true);
    }

    void hidePanel() {
        veil.getChildren().clear();
        veil.setVisible(false);
        body.setDisable(false);
        screen.requestFocus();
    }

    void showDebugger(DebuggerView debugger) {
        body.getChildren().setAll(debugger);
        debugger.dock(monitor);
        debugger.applyCss(); // Its panes join the scene, and can take the focus, only once they have their skins.
        screen.requestFocus();
    }

    void hideDebugger() {
        body.getChildren().setAll(monitor);
        screen.requestFocus();
    }
}

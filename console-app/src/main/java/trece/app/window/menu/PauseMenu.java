package trece.app.window.menu;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.onKey;
import static trece.app.window.theme.Widgets.styled;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import trece.app.window.theme.ArrowNavigation;
import trece.app.window.theme.Widgets;

/** The pause menu: entries on the left, and on the right the page of the one that has the focus. */
public final class PauseMenu extends HBox {
    private static final int WIDTH = 828;
    private static final int HEIGHT = 500;

    private final VBox entries = styled(new VBox(2), "menu-entries");
    private final StackPane pageArea = styled(new StackPane(), "page");
    private final Map<MenuPage, Supplier<Node>> factories = new EnumMap<>(MenuPage.class);
    private final Map<MenuPage, Node> pages = new EnumMap<>(MenuPage.class);
    private final Map<MenuPage, Button> entryOfPage = new EnumMap<>(MenuPage.class);
    private MenuPage shown = MenuPage.KEYS;

    public PauseMenu(ObservableValue<String> title, Runnable close) {
        styled(this, "panel").setId("menu");
        setMinSize(WIDTH, HEIGHT);
        setMaxSize(WIDTH, HEIGHT);
        Label heading = label("", "heading");
        heading.textProperty().bind(title);
        VBox.setMargin(heading, new Insets(0, 0, 12, 12));
        entries.getChildren().add(heading);
        entries.setMinWidth(204);
        entries.setMaxWidth(204);
        HBox.setHgrow(pageArea, Priority.ALWAYS);
        pageArea.setMinSize(0, 0);
        getChildren().addAll(entries, pageArea);
        ArrowNavigation.install(pageArea, () -> open(shown));
        // A handler, not a filter, so that a page can take Esc for itself.
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && pageArea.isFocusWithin()) {
                open(shown);
            } else if (event.getCode() == KeyCode.ESCAPE) {
                close.run();
            }
        });
    }

    public MenuPage shownPage() {
        return shown;
    }

    /** Scales the whole menu down if the area is too small for it. */
    public void fitInto(Region area) {
        scaleXProperty()
                .bind(Bindings.min(
                        1.0,
                        Bindings.min(
                                area.widthProperty().divide(WIDTH),
                                area.heightProperty().divide(HEIGHT))));
        scaleYProperty().bind(scaleXProperty());
    }

    /** Adds an entry that runs an action, and shows a page while it has the focus. */
    public Button addAction(String text, MenuPage page, Runnable action) {
        Button entry = button(text, action, "entry");
        entry.managedProperty().bind(entry.visibleProperty());
        entries.getChildren().add(entry);
        entryOfPage.putIfAbsent(page, entry);
        onChange(entry.focusedProperty(), focused -> {
            if (focused) {
                show(page, entry);
            }
        });
        onKey(entry, KeyCode.RIGHT, this::enterPage);
        onKey(entry, KeyCode.UP, () -> focusNeighbour(entry, -1));
        onKey(entry, KeyCode.DOWN, () -> focusNeighbour(entry, 1));
        return entry;
    }

    /** Sets the content of a page. It is built when first shown, so that a game starts sooner. */
    public void setPage(MenuPage page, Supplier<Node> factory) {
        factories.put(page, factory);
    }

    /** Adds an entry that shows its page and moves the focus into it. */
    public void addPageEntry(String text, MenuPage page) {
        entryOfPage.put(page, addAction(text, page, () -> {
            open(page);
            enterPage();
        }));
    }

    /** Shows a page, with the focus on its entry. */
    public void open(MenuPage page) {
        Button entry = entryOfPage.get(page);
        if (entry != null) {
            show(page, entry);
            entry.requestFocus();
        }
    }

    private void show(MenuPage page, Button entry) {
        for (Node other : entries.getChildren()) {
            other.pseudoClassStateChanged(Widgets.CHOSEN, other == entry);
            other.setFocusTraversable(other == entry); // So that leaving a page leads back to its own entry.
        }
        shown = page;
        Node content = pages.computeIfAbsent(
                page, absent -> Objects.requireNonNull(factories.get(page)).get());
        if (!pageArea.getChildren().contains(content)) {
            pageArea.getChildren().setAll(content);
        }
    }

    /** Gives the focus to the page's chosen control, or else to its first. */
    private void enterPage() {
        pageArea.applyCss(); // The content of a scroll pane joins the scene only with the pane's skin.
        ArrowNavigation.controlsIn(pageArea)
                .min(Comparator.comparing(
                        control -> !control.getPseudoClassStates().contains(Widgets.CHOSEN)))
                .ifPresent(Node::requestFocus);
    }

    private void focusNeighbour(Button entry, int direction) {
        List<Node> visible = entries.getChildren().filtered(node -> node instanceof Button && node.isVisible());
        visible.get(Math.floorMod(visible.indexOf(entry) + direction, visible.size()))
                .requestFocus();
    }
}

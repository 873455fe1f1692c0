package trece.app.window.menu;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.footer;
import static trece.app.window.theme.Widgets.hint;
import static trece.app.window.theme.Widgets.keyCap;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.paragraph;
import static trece.app.window.theme.Widgets.row;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import trece.app.window.input.Shortcut;

/** Lists the shortcuts. Those that need not be held are also buttons. */
public final class ShortcutsPage extends VBox {
    public ShortcutsPage(List<Shortcut> shortcuts, String consoleKey, Consumer<Shortcut> perform) {
        super(8);
        setId("keys");
        List<Button> lines = new ArrayList<>();
        for (Shortcut shortcut : shortcuts) {
            Button line = line(shortcut.keyName(), shortcut.label(), () -> perform.accept(shortcut));
            lines.add(shortcut == Shortcut.REWIND || shortcut == Shortcut.FAST_FORWARD ? inert(line) : line);
            if (shortcut == Shortcut.RESET) {
                lines.add(inert(line("1-9", "Choose a slot", () -> {})));
            }
        }
        GridPane columns = new GridPane();
        columns.setHgap(36);
        columns.setVgap(2);
        int rows = (lines.size() + 1) / 2;
        for (int i = 0; i < lines.size(); i++) {
            columns.add(lines.get(i), i / rows, i % rows);
        }
        getChildren()
                .addAll(
                        label("Keys", "heading"),
                        paragraph("Hold " + consoleKey + " and press a key."),
                        columns,
                        footer(row(
                                18,
                                hint(consoleKey, "This menu"),
                                hint("F11", "Full screen"),
                                hint("Pause", "Pause"),
                                hint("Select", "Menu, on a pad"))));
    }

    private static Button line(String key, String meaning, Runnable action) {
        Button line = button(meaning, action, "entry", "shortcut");
        line.setGraphic(keyCap(key));
        return line;
    }

    private static Button inert(Button line) {
        line.setMouseTransparent(true);
        line.setFocusTraversable(false);
        return line;
    }
}

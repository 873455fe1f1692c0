package trece.app.window.menu;

import static trece.app.window.theme.Widgets.button;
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

/** Lists every shortcut. Those that need not be held can be clicked. */
public final class KeysPage extends VBox {
    public KeysPage(Consumer<Shortcut> perform) {
        super(10);
        setId("keys");
        List<Button> lines = new ArrayList<>();
        for (Shortcut shortcut : Shortcut.values()) {
            Button line = line(shortcut.keyName(), shortcut.label(), () -> perform.accept(shortcut));
            line.setMouseTransparent(shortcut == Shortcut.REWIND || shortcut == Shortcut.FAST_FORWARD);
            lines.add(line);
            if (shortcut == Shortcut.RESET) {
                lines.add(line("1-9", "Choose a slot", () -> {}));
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
                        paragraph("In a game, hold F12 and press a key. Here, a letter alone will do."),
                        columns,
                        row(18, hint("F12", "This menu"), hint("F11", "Full screen"), hint("Pause", "Pause")));
    }

    private static Button line(String key, String meaning, Runnable action) {
        Button line = button(meaning, action, "entry", "shortcut");
        line.setGraphic(keyCap(key));
        line.setFocusTraversable(false);
        return line;
    }
}

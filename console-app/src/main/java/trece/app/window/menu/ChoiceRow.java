package trece.app.window.menu;

import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.observe;
import static trece.app.window.theme.Widgets.onKey;
import static trece.app.window.theme.Widgets.spacer;
import static trece.app.window.theme.Widgets.styled;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import trece.app.window.theme.ArrowNavigation;

/**
 * A row with a title and one of several values. Left and right, or a click on an arrow, step through the values; Enter,
 * or a click elsewhere, takes the next. So the mouse, the keys and a gamepad all work it the same way.
 */
final class ChoiceRow<T> extends HBox implements ArrowNavigation.HorizontalControl {
    private final List<T> values;
    private final Function<T, String> labelOf;
    private final Consumer<T> choose;
    private final Label note = label("", "note");
    private final Label shown = label("", "choice");
    private int index;

    /** {@code choose} must lead to a call of {@link #show}. */
    ChoiceRow(String title, List<T> values, Function<T, String> labelOf, Consumer<T> choose) {
        super(8);
        this.values = values;
        this.labelOf = labelOf;
        this.choose = choose;
        styled(this, "choice-row").setFocusTraversable(true);
        getChildren().addAll(label(title), spacer(), note, arrow("‹", -1), shown, arrow("›", 1));
        onKey(this, KeyCode.LEFT, () -> step(-1));
        Stream.of(KeyCode.RIGHT, KeyCode.ENTER, KeyCode.SPACE).forEach(key -> onKey(this, key, () -> step(1)));
        setOnMouseClicked(event -> step(1));
    }

    /** A row that shows and sets a property. */
    static <T> ChoiceRow<T> of(String title, List<T> values, Function<T, String> labelOf, ObjectProperty<T> property) {
        ChoiceRow<T> row = new ChoiceRow<>(title, values, labelOf, property::set);
        observe(property, row::show);
        return row;
    }

    void show(T value) {
        index = value instanceof Number number ? nearestTo(number) : values.indexOf(value);
        shown.setText(labelOf.apply(value));
    }

    /** A settings file may hold a number between two steps. */
    private int nearestTo(Number number) {
        return IntStream.range(0, values.size())
                .boxed()
                .min(Comparator.comparingInt(i -> Math.abs(((Number) values.get(i)).intValue() - number.intValue())))
                .orElse(0);
    }

    void setNote(String text) {
        note.setText(text);
    }

    private Label arrow(String text, int direction) {
        Label arrow = label(text, "arrow");
        arrow.setOnMouseClicked(event -> {
            event.consume();
            step(direction);
        });
        return arrow;
    }

    /** Numbers stop at their ends, so that a volume never jumps from silent to full. Other values wrap around. */
    private void step(int direction) {
        requestFocus();
        int next = index + direction;
        boolean wraps = !(values.get(0) instanceof Number);
        choose.accept(values.get(
                wraps ? Math.floorMod(next, values.size()) : Math.max(0, Math.min(next, values.size() - 1))));
    }
}

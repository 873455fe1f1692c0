package trece.app.window.debug;

import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.styled;

import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import trece.vm.inspect.WatchExpression;

/** A text field for an expression. Enter submits it, or shows its syntax error below the field. */
final class ExpressionField extends VBox {
    final TextField input = new TextField();
    private final Label error = label("", "expression-error");

    /** {@code submit} gets null if the field is blank. */
    ExpressionField(String id, String prompt, Consumer<@Nullable WatchExpression> submit) {
        styled(this, "expression-field").getChildren().addAll(input, error);
        input.setId(id);
        input.setPromptText(prompt);
        error.setWrapText(true);
        error.managedProperty().bind(error.textProperty().isNotEmpty());
        onChange(input.textProperty(), text -> error.setText(""));
        input.setOnAction(event -> {
            try {
                submit.accept(input.getText().isBlank() ? null : WatchExpression.parse(input.getText()));
                input.clear();
            } catch (IllegalArgumentException e) {
                error.setText(e.getMessage());
            }
        });
    }
}

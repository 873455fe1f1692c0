package trece.app.window.menu;

import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.row;

import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.VBox;
import trece.app.window.settings.Settings;

/** The settings, as controls. */
public final class OptionsPage extends VBox {
    public OptionsPage(Settings settings) {
        super(22);
        setId("options");
        getChildren()
                .addAll(
                        label("Options", "heading"),
                        new VBox(
                                12,
                                label("PICTURE", "section"),
                                box("Full screen", settings.fullScreen),
                                box("Stretch to 4:3, as on a VGA monitor", settings.fourByThree)),
                        new VBox(12, label("SOUND", "section"), volume(settings), box("Mute", settings.muted)),
                        new VBox(
                                12,
                                label("GAMEPAD", "section"),
                                box("Also presses the arrow keys", settings.padAsKeys)));
    }

    private static CheckBox box(String text, BooleanProperty setting) {
        CheckBox box = new CheckBox(text);
        box.selectedProperty().bindBidirectional(setting);
        return box;
    }

    private static Node volume(Settings settings) {
        Slider slider = new Slider(0, Settings.MAX_VOLUME, 0);
        slider.setBlockIncrement(Settings.VOLUME_STEP);
        slider.setPrefWidth(240);
        slider.valueProperty().bindBidirectional(settings.volume);
        Label level = label("", "muted");
        level.textProperty().bind(settings.volume.asString("%d%%"));
        return row(12, label("Volume"), slider, level);
    }
}

package trece.app.window.menu;

import static trece.app.window.theme.Widgets.footer;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.spacer;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.layout.VBox;
import trece.app.window.screen.DisplayFilter;
import trece.app.window.screen.ScaleMode;
import trece.app.window.settings.Setting;
import trece.app.window.settings.Settings;
import trece.app.window.settings.SettingsScope;

/** The settings of the picture and the sound. */
public final class OptionsPage extends VBox {
    public OptionsPage(Settings settings) {
        super(2);
        setId("options");
        SettingRows rows = new SettingRows(this, settings, SettingsScope.ALL_GAMES);
        List<Integer> volumes = IntStream.iterate(
                        0, level -> level <= Setting.MAX_VOLUME, level -> level + Setting.VOLUME_STEP)
                .boxed()
                .toList();
        getChildren()
                .addAll(
                        label("Options", "heading"),
                        rows.scopeRow(),
                        label("PICTURE", "section"),
                        rows.flag("Full screen", Setting.FULL_SCREEN),
                        rows.choice("Scale", Setting.SCALING, List.of(ScaleMode.values()), ScaleMode::label),
                        rows.choice("Filter", Setting.FILTER, List.of(DisplayFilter.values()), DisplayFilter::label),
                        rows.flag("Screenshots and GIFs", Setting.CAPTURE_AS_SHOWN, "Game's pixels", "As shown"),
                        label("SOUND", "section"),
                        rows.choice("Volume", Setting.VOLUME, volumes, level -> level + "%"),
                        rows.flag("Mute", Setting.MUTED),
                        label("WINDOW", "section"),
                        rows.flag("Pause without the focus", Setting.PAUSE_UNFOCUSED),
                        footer(spacer(), rows.resetButton()));
    }
}

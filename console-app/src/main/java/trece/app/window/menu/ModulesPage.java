package trece.app.window.menu;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.onKey;
import static trece.app.window.theme.Widgets.paragraph;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.spacer;
import static trece.app.window.theme.Widgets.styled;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import trece.loader.source.StockModule;
import trece.roms.StockModules;

/** Lists the modules that are loaded, and restarts the game with others. */
public final class ModulesPage extends VBox {
    private static final int NAME_WIDTH = 112;

    /** Templates show how to write a module, and are of no use to a player. */
    private static final Set<String> TEMPLATES = Set.of("DEMO1", "DEMO2", "MINDLL");

    /** These do nothing until a program calls them, and such a program imports them itself. */
    private static final Set<String> FOR_PROGRAMS = Set.of("KD3D", "KD3DT", "PARTS", "WIPE");

    private static final List<StockModule> OFFERED = StockModules.ALL.stream()
            .filter(module -> !TEMPLATES.contains(module.name()))
            .toList();

    private final Label loaded = paragraph("");
    private final VBox choices = new VBox(4);
    private final ScrollPane scroller = new ScrollPane(choices);

    /** Names and files, in the order in which they were ticked, which is the order of loading. */
    private final List<String> chosen = new ArrayList<>();

    public ModulesPage(Consumer<List<String>> restart) {
        super(6);
        setId("modules");
        Runnable restartWithChosen = () -> restart.accept(List.copyOf(chosen));
        onKey(choices, KeyCode.ENTER, restartWithChosen);
        scroller.setFitToWidth(true);
        scroller.setFocusTraversable(false);
        VBox.setVgrow(scroller, Priority.ALWAYS);
        getChildren()
                .addAll(
                        label("Modules", "heading"),
                        loaded,
                        scroller,
                        row(
                                8,
                                button("Add a file…", this::addFile),
                                spacer(),
                                button("Restart with these", restartWithChosen)));
    }

    public void show(List<String> running, List<String> added) {
        loaded.setText(running.isEmpty() ? "None is loaded." : "Loaded: " + String.join(", ", running) + ".");
        chosen.clear();
        chosen.addAll(added);
        choices.getChildren().clear();
        addSection("FOR ANY GAME", module -> !FOR_PROGRAMS.contains(module.name()));
        addSection("FOR GAMES THAT CALL THEM", module -> FOR_PROGRAMS.contains(module.name()));
        added.stream()
                .filter(name ->
                        OFFERED.stream().noneMatch(module -> module.name().equalsIgnoreCase(name)))
                .forEach(name -> addChoice(name, "Added by you"));
    }

    private void addSection(String heading, Predicate<StockModule> belongs) {
        choices.getChildren().add(label(heading, "section"));
        OFFERED.stream().filter(belongs).forEach(module -> addChoice(module.name(), module.summary()));
    }

    private void addChoice(String name, String purpose) {
        CheckBox box = new CheckBox(name);
        box.setMnemonicParsing(false);
        box.setMinWidth(NAME_WIDTH);
        box.setSelected(chosen.stream().anyMatch(name::equalsIgnoreCase));
        onChange(box.selectedProperty(), ticked -> {
            chosen.removeIf(name::equalsIgnoreCase);
            if (ticked) {
                chosen.add(name);
            }
        });
        Label description = styled(paragraph(purpose), "small");
        description.setOnMouseClicked(event -> box.fire());
        HBox row = row(10, box, description);
        onChange(box.focusedProperty(), focused -> {
            if (focused && !box.isHover()) {
                scroller.setVvalue((double) choices.getChildren().indexOf(row)
                        / (choices.getChildren().size() - 1));
            }
        });
        choices.getChildren().add(row);
    }

    private void addFile() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Add a module");
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("Modules", "*.dll", "*.DLL", "*.java"));
        File file = chooser.showOpenDialog(getScene().getWindow());
        if (file != null && !chosen.contains(file.getPath())) {
            chosen.add(file.getPath());
            addChoice(file.getPath(), "Added by you");
        }
    }
}

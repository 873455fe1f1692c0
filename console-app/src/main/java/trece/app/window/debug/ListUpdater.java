package trece.app.window.debug;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.collections.ObservableList;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionModel;
import javafx.scene.control.skin.VirtualFlow;

/** Updates a list control's items without disturbing its selection or scroll position. */
final class ListUpdater {
    private ListUpdater() {}

    /** Replaces the items, and reselects the one with the same key as the selected one. */
    static <T> void update(ObservableList<T> items, SelectionModel<T> selection, List<T> now, Function<T, Object> key) {
        if (!items.equals(now)) {
            T chosen = selection.getSelectedItem();
            items.setAll(now);
            if (chosen != null) {
                select(items, selection, key, key.apply(chosen));
            }
        }
    }

    static <T> void select(List<T> items, SelectionModel<T> selection, Function<T, Object> key, Object wanted) {
        IntStream.range(0, items.size())
                .filter(index -> key.apply(items.get(index)).equals(wanted))
                .findFirst()
                .ifPresent(selection::select);
    }

    /** Scrolls an item to the middle, unless it is already fully visible. */
    static void reveal(ListView<?> list, int index) {
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getFirstVisibleCell() != null) {
            if (index > flow.getFirstVisibleCell().getIndex()
                    && index < flow.getLastVisibleCell().getIndex() - 1) {
                return;
            }
        }
        list.scrollTo(Math.max(0, index - (int) (list.getHeight() / list.getFixedCellSize() / 2)));
    }
}

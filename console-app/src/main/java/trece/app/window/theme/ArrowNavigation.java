package trece.app.window.theme;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Moves the focus with the arrow keys, and so with a gamepad, to the nearest control in that direction. JavaFX's own
 * traversal depends on the path that the focus has taken, and skips controls of unequal sizes.
 */
public final class ArrowNavigation {
    /** Going left or right, a pixel out of line costs this many pixels ahead, so that the focus keeps to its row. */
    private static final int SIDEWAYS_COST = 8;

    /** A control that uses the left and right arrows itself. */
    public interface HorizontalControl {}

    private ArrowNavigation() {}

    /** Handles the arrow keys within an area. {@code pastLeftEdge} runs when there is nothing further left. */
    public static void install(Parent area, Runnable pastLeftEdge) {
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            KeyCode key = event.getCode();
            if (key.isArrowKey() && !(isHorizontal(key) && event.getTarget() instanceof HorizontalControl)) {
                event.consume();
                move(area, key, pastLeftEdge);
            }
        });
    }

    public static void move(Parent area, KeyCode key, Runnable pastLeftEdge) {
        area.applyCss();
        area.layout();
        Bounds from = boundsOf(area.getScene().getFocusOwner());
        Optional<Node> next = controlsIn(area)
                .filter(control -> gapAhead(from, boundsOf(control), key) > -1)
                .min(Comparator.comparingDouble(control -> cost(from, boundsOf(control), key)));
        if (next.isPresent()) {
            next.get().requestFocus();
        } else if (key == KeyCode.LEFT) {
            pastLeftEdge.run();
        }
    }

    /** The controls that can take the focus, in the order of the scene graph. */
    public static Stream<Node> controlsIn(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        } else if (node.isFocusTraversable()) {
            return Stream.of(node);
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(ArrowNavigation::controlsIn)
                : Stream.empty();
    }

    private static double gapAhead(Bounds from, Bounds to, KeyCode key) {
        return switch (key) {
            case LEFT, KP_LEFT -> from.getMinX() - to.getMaxX();
            case RIGHT, KP_RIGHT -> to.getMinX() - from.getMaxX();
            case UP, KP_UP -> from.getMinY() - to.getMaxY();
            default -> to.getMinY() - from.getMaxY();
        };
    }

    /** Among controls that are equally near, the one whose left or top edge is best aligned wins. */
    private static double cost(Bounds from, Bounds to, KeyCode key) {
        boolean horizontal = isHorizontal(key);
        double sideways = Math.max(
                gapAhead(from, to, horizontal ? KeyCode.UP : KeyCode.LEFT),
                gapAhead(from, to, horizontal ? KeyCode.DOWN : KeyCode.RIGHT));
        double misalignment = Math.abs(horizontal ? from.getMinY() - to.getMinY() : from.getMinX() - to.getMinX());
        return gapAhead(from, to, key) + (horizontal ? SIDEWAYS_COST : 1) * Math.max(0, sideways) + misalignment / 100;
    }

    private static boolean isHorizontal(KeyCode key) {
        return key == KeyCode.LEFT || key == KeyCode.RIGHT || key == KeyCode.KP_LEFT || key == KeyCode.KP_RIGHT;
    }

    private static Bounds boundsOf(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }
}

package trece.tests.window;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.fail;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.robot.Robot;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** Drives the real window: keys and clicks go through the X server, and pixels are read from the display. */
final class WindowDriver implements AutoCloseable {
    private static final int TIMEOUT_SECONDS = 40;

    private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
    private final Deque<KeyCode> held = new ArrayDeque<>();
    private final AtomicInteger clicks = new AtomicInteger();
    private final Stage stage;
    private final Robot robot;
    private int nudges;

    /** Runs a program that opens a window, and waits until that has the focus. */
    WindowDriver(IntSupplier program) {
        new Thread(() -> exitStatus.completeAsync(program::getAsInt, Runnable::run)).start();
        waitFor("a window", () -> exitStatus.isDone() || firstWindow().isPresent());
        stage = firstWindow().orElseGet(() -> fail("the program ended with status " + exitStatus.join()));
        robot = callOnFxThread(Robot::new);
        runOnFxThread(() -> stage.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> clicks.incrementAndGet()));
        // With no window manager, the keyboard follows the pointer.
        runOnFxThread(() -> robot.mouseMove(stage.getX() + stage.getWidth() / 2, stage.getY() + 40));
        await("the focus", stage::isFocused);
    }

    private static Optional<Stage> firstWindow() {
        try {
            return callOnFxThread(
                    () -> Window.getWindows().stream().map(Stage.class::cast).findFirst());
        } catch (IllegalStateException javaFxIsStillStarting) {
            return Optional.empty();
        }
    }

    Stage stage() {
        return stage;
    }

    void press(KeyCode key) {
        held.push(key);
        runOnFxThread(() -> robot.keyPress(key));
    }

    void release(KeyCode key) {
        held.remove(key);
        runOnFxThread(() -> robot.keyRelease(key));
    }

    void tap(KeyCode... keys) {
        for (KeyCode key : keys) {
            runOnFxThread(() -> robot.keyType(key));
        }
    }

    /** Delivers keys within one pulse, as happens when they queue up while the window is busy. */
    void tapInOneBurst(KeyCode... keys) {
        runOnFxThread(() -> {
            for (KeyCode key : keys) {
                deliver(KeyEvent.KEY_PRESSED, key);
                deliver(KeyEvent.KEY_TYPED, key);
                deliver(KeyEvent.KEY_RELEASED, key);
            }
        });
    }

    private void deliver(EventType<KeyEvent> type, KeyCode key) {
        scene().getFocusOwner().fireEvent(new KeyEvent(type, key.getChar(), "", key, false, false, false, false));
    }

    /** Taps a key with F12 held. */
    void shortcut(KeyCode key) {
        press(KeyCode.F12);
        tap(key);
        release(KeyCode.F12);
    }

    /** Clicks on the first place where the window shows exactly this text. */
    void click(String text) {
        hover(text);
        int before = clicks.get();
        runOnFxThread(() -> robot.mouseClick(MouseButton.PRIMARY));
        // A window manager holds a click back for a moment, and the pointer must not move away meanwhile.
        waitFor("the click to arrive", () -> clicks.get() > before);
    }

    void hover(String text) {
        await(
                "the pointer on '" + text + "'",
                () -> find(text).filter(this::pointAt).isPresent());
    }

    /** Moves the pointer to a node, and returns whether the node reports the hover. The window may still be moving. */
    private boolean pointAt(Node node) {
        scene().getRoot().layout();
        Bounds bounds = node.localToScreen(node.getBoundsInLocal());
        boolean arrived = node.isHover() && !node.isDisabled() && bounds.contains(robot.getMousePosition());
        robot.mouseMove(bounds.getCenterX() + (arrived ? 0 : nudges++ % 2), bounds.getCenterY());
        return arrived;
    }

    void clickAt(double x, double y) {
        runOnFxThread(() -> {
            robot.mouseMove(stage.getX() + scene().getX() + x, stage.getY() + scene().getY() + y);
            robot.mouseClick(MouseButton.PRIMARY);
        });
    }

    void movePointerBy(double x, double y) {
        runOnFxThread(() -> robot.mouseMove(robot.getMousePosition().add(x, y)));
    }

    double pointerDistanceFromMiddle() {
        return callOnFxThread(() -> robot.getMousePosition()
                .distance(scene().getRoot().localToScreen(scene().getWidth() / 2, scene().getHeight() / 2)));
    }

    void awaitText(String text) {
        await("the text '" + text + "'", () -> allText().contains(text));
    }

    void awaitNoText(String text) {
        await("the end of the text '" + text + "'", () -> !allText().contains(text));
    }

    void awaitFocusOn(String id) {
        await(
                "the focus on " + id,
                () -> Optional.ofNullable(scene().lookup("#" + id))
                        .filter(Node::isFocusWithin)
                        .isPresent());
    }

    void awaitFocusOnButton(String text) {
        await(
                "the focus on the button " + text,
                () -> scene().getFocusOwner() instanceof Button button
                        && button.getText().equals(text));
    }

    void awaitFocusOnEditor() {
        await("a field to type in", () -> scene().getFocusOwner() instanceof TextField);
    }

    /** The number that follows a text in the window. */
    int numberAfter(String text) {
        Matcher number = Pattern.compile(Pattern.quote(text) + "(\\d+)").matcher(callOnFxThread(this::allText));
        return number.find() ? Integer.parseInt(number.group(1)) : fail("no number follows " + text);
    }

    /** What the monitor shows of the game's screen, border included. */
    Image screen() {
        return callOnFxThread(() -> {
            Node screen = scene().lookup("#screen");
            Bounds at = screen.localToScreen(screen.getLayoutBounds());
            return robot.getScreenCapture(null, at.getMinX(), at.getMinY(), at.getWidth(), at.getHeight(), false);
        });
    }

    /** The monitor's pixel in the lower right of the game's screen, where nothing is laid over it; 0 with no game. */
    int colourOfScreen() {
        return callOnFxThread(() -> {
            Node screen = scene().lookup("#screen");
            if (screen == null) {
                return 0;
            }
            Bounds at = screen.localToScreen(screen.getLayoutBounds());
            return robot.getScreenCapture(
                            null, at.getMinX() + at.getWidth() * 0.7, at.getMinY() + at.getHeight() * 0.7, 1, 1)
                    .getPixelReader()
                    .getArgb(0, 0);
        });
    }

    /** Waits for something that is true on JavaFX's thread. */
    void await(String what, BooleanSupplier condition) {
        waitFor(what, () -> callOnFxThread(condition::getAsBoolean));
    }

    void waitFor(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + SECONDS.toNanos(TIMEOUT_SECONDS);
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                fail(
                        "timed out waiting for %s; the window says:%n%s",
                        what, stage == null ? "" : callOnFxThread(this::allText).replace('\n', '|'));
            }
            LockSupport.parkNanos(15_000_000);
        }
    }

    int awaitExit() {
        return exitStatus.orTimeout(TIMEOUT_SECONDS, SECONDS).join();
    }

    static <T> T callOnFxThread(Supplier<T> supplier) {
        return CompletableFuture.supplyAsync(supplier, Platform::runLater)
                .orTimeout(TIMEOUT_SECONDS, SECONDS)
                .join();
    }

    static void runOnFxThread(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater)
                .orTimeout(TIMEOUT_SECONDS, SECONDS)
                .join();
    }

    private Scene scene() {
        return stage.getScene();
    }

    private Optional<Text> find(String text) {
        return texts(scene().getRoot())
                .filter(node -> node.getText().strip().equals(text))
                .findFirst();
    }

    private String allText() {
        return texts(scene().getRoot()).map(Text::getText).collect(Collectors.joining("\n"));
    }

    private static Stream<Text> texts(Node node) {
        if (node.isVisible() && node instanceof Parent parent) {
            return parent.getChildrenUnmodifiable().stream().flatMap(WindowDriver::texts);
        }
        return node.isVisible() && node instanceof Text text ? Stream.of(text) : Stream.empty();
    }

    /** Closes the window as its close button does. */
    @Override
    public void close() {
        while (!held.isEmpty()) {
            release(held.peek());
        }
        runOnFxThread(() -> {
            if (stage.isShowing()) {
                stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
            }
        });
        awaitExit();
    }
}

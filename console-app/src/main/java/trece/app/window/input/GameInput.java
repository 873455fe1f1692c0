package trece.app.window.input;

import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import trece.app.emulation.InputLatch;
import trece.app.window.screen.ScreenView;
import trece.vm.core.text.Cp850;

/** Forwards keyboard and mouse events to the game while its screen has the focus. */
public final class GameInput {
    private final ScanCodes scanCodes = new ScanCodes();
    private final ScreenView screen;
    private final InputLatch latch;

    /** The scan code of a press that is held back until its KEY_TYPED event arrives, or 0. */
    private int pressed;

    public GameInput(ScreenView screen, InputLatch latch) {
        this.screen = screen;
        this.latch = latch;
    }

    public void attach() {
        screen.setOnKeyPressed(this::keyPressed);
        screen.setOnKeyTyped(this::keyTyped);
        screen.setOnKeyReleased(this::keyReleased);
        screen.setOnMouseMoved(this::mouse);
        screen.setOnMouseDragged(this::mouse);
        screen.setOnMouseReleased(this::mouse);
        screen.setOnMousePressed(event -> {
            screen.requestFocus();
            mouse(event);
        });
        screen.focusedProperty().addListener((source, before, focused) -> {
            if (!focused) {
                pressed = 0;
                latch.releaseAll();
            }
        });
    }

    /** Holds the press back, because its character follows in a separate event, if at all, and both go in one frame. */
    private void keyPressed(KeyEvent event) {
        finishPress(0);
        pressed = scanCode(event);
        Platform.runLater(() -> finishPress(0));
        event.consume();
    }

    private void keyTyped(KeyEvent event) {
        String text = event.getCharacter();
        if (text.length() == 1
                && !Character.isISOControl(text.charAt(0))
                && Cp850.CHARSET.newEncoder().canEncode(text)) {
            finishPress(Cp850.encode(text)[0] & 0xFF);
        }
        event.consume();
    }

    private void finishPress(int character) {
        if (pressed != 0) {
            latch.press(pressed, character);
            pressed = 0;
        }
    }

    private void keyReleased(KeyEvent event) {
        finishPress(0);
        latch.release(scanCode(event));
        event.consume();
    }

    private int scanCode(KeyEvent event) {
        KeyCode key = event.getCode();
        int code = scanCodes.of(key);
        return code == 0 && !event.getText().isEmpty() ? ScanCodes.UNNAMED_LETTER : code;
    }

    private void mouse(MouseEvent event) {
        Point2D pixel = screen.pixelAt(event.getX(), event.getY());
        int buttons = (event.isPrimaryButtonDown() ? 1 : 0)
                | (event.isSecondaryButtonDown() ? 2 : 0)
                | (event.isMiddleButtonDown() ? 4 : 0);
        latch.moveMouse((int) pixel.getX(), (int) pixel.getY(), buttons);
    }
}

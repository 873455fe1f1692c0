package trece.app.window.game;

import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import trece.app.window.menu.MenuPage;
import trece.app.window.menu.PauseMenu;

/**
 * Decides which modal panel covers the game: the pause menu, a message, or none. The menu can open over a message,
 * which reappears when the menu closes.
 */
final class ModalPanelSwitcher {
    final PauseMenu menu;

    private final GameView view;
    private final BooleanProperty inMenu;
    private @Nullable MessagePanel message;

    /** Whether the message is hidden while the debugger is open. */
    private boolean messageHidden;

    /** Keeps {@code inMenu} true while the menu is open. */
    ModalPanelSwitcher(GameView view, ObservableValue<String> title, BooleanProperty inMenu) {
        this.view = view;
        this.inMenu = inMenu;
        menu = new PauseMenu(title, this::closeMenu);
        menu.fitInto(view);
    }

    boolean isShowing() {
        return inMenu.get() || (message != null && !messageHidden);
    }

    void toggleMenu() {
        if (inMenu.get()) {
            closeMenu();
        } else {
            openMenu(MenuPage.KEYS);
        }
    }

    void openMenu(MenuPage page) {
        inMenu.set(true);
        view.showPanel(menu);
        menu.open(page);
    }

    void closeMenu() {
        if (inMenu.get()) {
            inMenu.set(false);
            showMessageIfAny();
        }
    }

    void showMessage(MessagePanel panel) {
        message = panel;
        messageHidden = false;
        inMenu.set(false);
        showMessageIfAny();
    }

    /** Hides or shows the current message, and returns whether there is one. */
    boolean setMessageHidden(boolean hidden) {
        messageHidden = hidden;
        showMessageIfAny();
        return message != null;
    }

    void clearMessage() {
        if (message != null) {
            message = null;
            if (!inMenu.get()) {
                showMessageIfAny();
            }
        }
    }

    private void showMessageIfAny() {
        if (message == null || messageHidden) {
            view.hidePanel();
        } else {
            view.showPanel(message);
            message.takeFocus();
        }
    }
}

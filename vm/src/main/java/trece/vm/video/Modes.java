package trece.vm.video;

import trece.vm.builtin.Builtin;
import trece.vm.bus.Bus;
import trece.vm.input.Controls;
import trece.vm.video.palette.Fader;
import trece.vm.video.screen.Regions;
import trece.vm.video.screen.Screen;
import trece.vm.video.window.Windows;

/** Changes the size of the screen. */
public final class Modes {
    /** A mode's number is its width times this, plus its height. */
    private static final int WIDTH_FACTOR = 1000;

    private final Bus bus;
    private final Controls controls;
    private final Screen screen;
    private final Regions regions;
    private final Fader fader;
    private final Windows windows;
    private final Animation animation;

    Modes(
            Bus bus,
            Controls controls,
            Screen screen,
            Regions regions,
            Fader fader,
            Windows windows,
            Animation animation) {
        this.bus = bus;
        this.controls = controls;
        this.screen = screen;
        this.regions = regions;
        this.fader = fader;
        this.windows = windows;
        this.animation = animation;
    }

    @Builtin(
            name = "set_mode",
            doc = "Clears the screen at a size of width * 1000 + height, such as m640x480, stops every scroll and mode"
                    + " 7, and fades in. The width may be 16 to 1920 and the height 16 to 999. Returns 0.")
    public int setMode(int mode) {
        int width = mode / WIDTH_FACTOR;
        int height = mode % WIDTH_FACTOR;
        boolean valid = width >= Screen.MIN_SIDE && width <= Screen.MAX_WIDTH && height >= Screen.MIN_SIDE;
        fader.fadeOff();
        screen.reset(valid ? width : Screen.DEFAULT_WIDTH, valid ? height : Screen.DEFAULT_HEIGHT);
        bus.watchdog().charge(screen.width() * screen.height());
        windows.stopAll();
        animation.endFli();
        regions.coverScreen(0);
        controls.screenChanged(screen.width(), screen.height());
        bus.hooks().videoModeSet();
        return fader.fadeOn();
    }
}

package trece.vm.devices.video;

import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.devices.input.InputDevices;
import trece.vm.devices.video.palette.Fader;
import trece.vm.devices.video.playfield.Playfields;
import trece.vm.devices.video.screen.Regions;
import trece.vm.devices.video.screen.ScreenBuffers;

/** The built-in that changes the size of the screen. */
public final class VideoModeBuiltins {
    /** A mode's number is its width times this, plus its height. */
    private static final int WIDTH_FACTOR = 1000;

    private final MachineContext context;
    private final InputDevices input;
    private final ScreenBuffers screen;
    private final Regions regions;
    private final Fader fader;
    private final Playfields playfields;
    private final FliPlayer fliPlayer;

    VideoModeBuiltins(
            MachineContext context,
            InputDevices input,
            ScreenBuffers screen,
            Regions regions,
            Fader fader,
            Playfields playfields,
            FliPlayer fliPlayer) {
        this.context = context;
        this.input = input;
        this.screen = screen;
        this.regions = regions;
        this.fader = fader;
        this.playfields = playfields;
        this.fliPlayer = fliPlayer;
    }

    @Builtin(
            name = "set_mode",
            doc = "Clears the screen at a size of width * 1000 + height, such as m640x480, stops every scroll and mode"
                    + " 7, and fades in. The width may be 16 to 1920 and the height 16 to 999. Returns 0.")
    public int setMode(int mode) {
        int width = mode / WIDTH_FACTOR;
        int height = mode % WIDTH_FACTOR;
        boolean valid =
                width >= ScreenBuffers.MIN_SIDE && width <= ScreenBuffers.MAX_WIDTH && height >= ScreenBuffers.MIN_SIDE;
        fader.fadeOff();
        screen.reset(valid ? width : ScreenBuffers.DEFAULT_WIDTH, valid ? height : ScreenBuffers.DEFAULT_HEIGHT);
        context.watchdog().charge(screen.width() * screen.height());
        playfields.stopAll();
        fliPlayer.endFli();
        regions.setToScreen(0);
        input.screenChanged(screen.width(), screen.height());
        context.hooks().videoModeSet();
        return fader.fadeOn();
    }
}

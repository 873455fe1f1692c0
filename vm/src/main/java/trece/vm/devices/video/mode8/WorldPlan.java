package trece.vm.devices.video.mode8;

import java.util.List;
import trece.vga.format.WldFile;

/** A copy of the world and its bodies as they are at one moment, for the debugger. */
public record WorldPlan(WldFile world, List<BodyInfo> bodies) {
    /**
     * A body, in whole units and a program's axes.
     *
     * @param isCamera whether a started window sees through it
     */
    public record BodyInfo(
            int id,
            String name,
            int x,
            int y,
            int z,
            int angleMillidegrees,
            int radius,
            int sector,
            boolean isCamera) {}
}

package trece.vm.devices.video.mode8;

import org.jspecify.annotations.Nullable;
import trece.vga.mode8.Billboard;
import trece.vga.mode8.Mode8Image;
import trece.vga.mode8.StepAngles;
import trece.vga.raster.Sprite;
import trece.vga.raster.Trig;
import trece.vm.core.MachineContext;
import trece.vm.core.memory.Local;
import trece.vm.core.process.ProcessStatus;
import trece.vm.core.process.ThinkerList;
import trece.vm.devices.video.sprite.CoordinateType;
import trece.vm.devices.video.sprite.SpriteAttributes;

/** Chooses the sprite that a body shows in each window, from its process's {@code graph} or {@code xgraph}. */
final class BodySprites {
    /** A process with views is not shown if it is within this many units of the camera on both axes. */
    private static final int TOO_NEAR = 32;

    private static final int QUARTER_TURN_MILLIDEGREES = 90_000;

    private final int[] cells;
    private final ThinkerList thinkers;
    private final SpriteAttributes attributes;
    private final Mode8ImageCache images;
    private final Mode8Windows windows;

    BodySprites(MachineContext context, SpriteAttributes attributes, Mode8ImageCache images, Mode8Windows windows) {
        cells = context.memory().cells();
        thinkers = context.thinkers();
        this.attributes = attributes;
        this.images = images;
        this.windows = windows;
    }

    void choose(Body body) {
        int id = body.id;
        body.clearSprites();
        if (!ProcessStatus.isPresent(cells[id + Local.STATUS])) {
            return;
        }
        int shownIn = windows.started() & CoordinateType.playfieldMask(cells, id);
        boolean hasViews = attributes.hasViews(id);
        Mode8Image image = hasViews ? null : currentImage(id);
        for (int window = 0; window < Billboard.WINDOWS; window++) {
            boolean shown = (shownIn >> window & 1) != 0;
            if (hasViews) {
                // DIV clears graph for each window in turn, so it ends as 0 unless window 9 shows the process.
                cells[id + Local.GRAPH] = shown ? viewFrom(windows.cameraOf(window), body) : 0;
                image = currentImage(id);
            }
            if (shown) {
                body.setSprite(window, image, (cells[id + Local.FLAGS] & Sprite.MIRROR_X) != 0);
            }
        }
    }

    /** The image of the process's {@code graph}, or null. */
    @Nullable
    Mode8Image currentImage(int id) {
        return images.sprite(cells[id + Local.FILE], cells[id + Local.GRAPH]);
    }

    /** The code of the view that a camera sees, or 0. Sets the process's mirror flag to suit it. */
    private int viewFrom(int camera, Body body) {
        if (!thinkers.isSlot(camera)) {
            return 0;
        }
        int dx = attributes.x(body.id) - attributes.x(camera);
        int dy = attributes.y(body.id) - attributes.y(camera);
        if ((Math.abs(dx) <= TOO_NEAR && Math.abs(dy) <= TOO_NEAR) || attributes.viewTableSize(body.id) == 0) {
            return 0;
        }
        int look = QUARTER_TURN_MILLIDEGREES - (int) (StrictMath.atan2(-dy, dx) * Trig.MILLIDEGREES_PER_RADIAN);
        int direction = (body.heading + StepAngles.fromMillidegrees(look)) % StepAngles.TURN;
        return attributes.pickView(body.id, direction, StepAngles.TURN);
    }
}

package trece.vm.devices.video.mode8;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vga.Bitmap;
import trece.vga.Graphic;
import trece.vga.format.FormatException;
import trece.vga.format.WldFile;
import trece.vga.mode8.Mode8Image;
import trece.vga.mode8.Wall;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** Holds the one world, if there is one, with its sky and the file that its textures come from. */
final class WorldStore implements Stateful {
    private final Mode8ImageCache images;
    private @Nullable World world;
    private int textureFile;
    private Mode8Image sky = plainSky(0);

    WorldStore(Mode8ImageCache images) {
        this.images = images;
    }

    @Nullable
    World world() {
        return world;
    }

    Mode8Image sky() {
        return sky;
    }

    /** A texture from the world's file, or null with a late error. */
    @Nullable
    Mode8Image texture(int code) {
        return images.texture(textureFile, code);
    }

    void unload() {
        world = null;
        sky = plainSky(0);
        images.clear();
    }

    /** A world with no sky graphic gets a sky of the colour {@code black}. */
    void install(WldFile wld, int file, int black) {
        textureFile = file;
        world = new World(wld, this::texture);
        Mode8Image image = images.sprite(file, wld.sky());
        sky = image == null ? plainSky(black) : image;
        // The copy is taken now, so later edits of the graphic do not show.
        sky.spriteTexels();
    }

    /** The world as it is now, or null. */
    @Nullable
    WldFile toFile() {
        return world == null ? null : world.toFile(sky.code());
    }

    private static Mode8Image plainSky(int colour) {
        Bitmap bitmap = new Bitmap(2, 2);
        bitmap.fill(colour);
        return new Mode8Image(0, new Graphic(bitmap, List.of()), false);
    }

    /** A state holds the world as a WLD file, whose textures name the images that are saved before it. */
    @Override
    public void save(StateWriter out) {
        images.save(out);
        out.putBoolean(world != null);
        if (world != null) {
            out.putInt(textureFile);
            out.putInt(sky.code() == 0 ? sky.graphic().get(0, 0) : 0);
            out.putBytes(world.toFile(sky.code()).write());
            out.putInts(Arrays.stream(world.walls).mapToInt(wall -> wall.length).toArray());
        }
    }

    @Override
    public void load(StateReader in) {
        unload();
        images.load(in);
        if (!in.getBoolean()) {
            return;
        }
        textureFile = in.getInt();
        int skyColour = in.getInt();
        WldFile wld;
        try {
            wld = WldFile.read(in.getBytes());
        } catch (FormatException e) {
            throw new StateException("it is damaged: its world cannot be read, as " + e.getMessage());
        }
        world = new World(wld, this::savedTexture);
        Mode8Image image = images.cached(textureFile, wld.sky());
        sky = image == null ? plainSky(skyColour) : image;
        int[] lengths = new int[world.walls.length];
        in.getInts(lengths);
        for (Wall wall : world.walls) {
            wall.length = lengths[wall.number];
        }
    }

    private @Nullable Mode8Image savedTexture(int code) {
        Mode8Image image = images.cached(textureFile, code);
        if (code != 0 && (image == null || !Mode8Image.canBeTexture(image.graphic()))) {
            throw new StateException("it is damaged: its world names a texture that it does not hold");
        }
        return image;
    }
}

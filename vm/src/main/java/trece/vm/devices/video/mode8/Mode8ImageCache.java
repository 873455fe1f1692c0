package trece.vm.devices.video.mode8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import trece.vga.Graphic;
import trece.vga.format.FpgFile;
import trece.vga.mode8.Mode8Image;
import trece.vm.core.fault.DivError;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.video.graphic.GraphicStore;

/** The images of the current world, by file and code. One stays even if its graphic is unloaded or replaced. */
final class Mode8ImageCache implements Stateful {
    /** In a save state: how an image holds its texels. */
    private static final int NO_TEXELS = 0;

    private static final int SHARED_TEXELS = 1;
    private static final int COPIED_TEXELS = 2;

    /** In a save state, follows the last image and the last transposed graphic. */
    private static final int END = -1;

    private final GraphicStore store;
    private final LateError lateError;

    /** A file's row is empty until it has an image. */
    private final @Nullable Mode8Image[][] images = new Mode8Image[GraphicStore.LIBRARIES][0];

    Mode8ImageCache(GraphicStore store, LateError lateError) {
        this.store = store;
        this.lateError = lateError;
    }

    /** The image for a sprite or the sky, or null. Sets late error 176 if a code from 1 to 999 is not found. */
    @Nullable
    Mode8Image sprite(int file, int code) {
        Mode8Image image = cached(file, code);
        Graphic graphic = image == null ? find(file, code) : null;
        return graphic == null ? image : add(file, new Mode8Image(code, graphic, false));
    }

    /** As {@link #sprite}, and sets late error 158 if the graphic's size is not a texture's. */
    @Nullable
    Mode8Image texture(int file, int code) {
        Mode8Image image = cached(file, code);
        Graphic graphic = image == null ? find(file, code) : image.graphic();
        if (graphic == null) {
            return null;
        }
        if (!Mode8Image.canBeTexture(graphic)) {
            lateError.set(
                    DivError.BAD_TEXTURE_SIZE,
                    "graphic " + code + " in file " + file + " is " + graphic.width() + " by " + graphic.height());
            return null;
        }
        return image == null ? add(file, new Mode8Image(code, graphic, true)) : image;
    }

    /** An image that has been asked for before, or null. */
    @Nullable
    Mode8Image cached(int file, int code) {
        return GraphicStore.isLibrary(file) && code >= 0 && code < images[file].length ? images[file][code] : null;
    }

    void clear() {
        for (@Nullable Mode8Image[] row : images) {
            for (Mode8Image image : row) {
                if (image != null) {
                    store.release(image.graphic());
                }
            }
        }
        Arrays.fill(images, new Mode8Image[0]);
    }

    private @Nullable Graphic find(int file, int code) {
        Graphic graphic = store.find(file, code);
        if (graphic != null && Mode8Image.canBeImage(graphic)) {
            return graphic;
        }
        if (code >= 1 && code <= FpgFile.MAX_CODE) {
            lateError.setMissingGraphic(file, code);
        }
        return null;
    }

    private Mode8Image add(int file, Mode8Image image) {
        if (images[file].length == 0) {
            images[file] = new Mode8Image[GraphicStore.lastCode(file) + 1];
        }
        images[file][image.code()] = image;
        store.retain(image.graphic());
        return image;
    }

    /** Also saves which of the loaded graphics have been transposed, since that outlasts their images. */
    @Override
    public void save(StateWriter out) {
        for (int file = 0; file < images.length; file++) {
            for (Mode8Image image : images[file]) {
                if (image != null) {
                    out.putInt(file);
                    saveImage(out, image);
                }
            }
        }
        out.putInt(END);
        for (int file = 0; file < images.length; file++) {
            for (int code = 1; code <= GraphicStore.lastCode(file); code++) {
                Graphic graphic = store.find(file, code);
                if (graphic != null && graphic.isTransposed()) {
                    out.putInt(file);
                    out.putInt(code);
                }
            }
        }
        out.putInt(END);
    }

    @Override
    public void load(StateReader in) {
        clear();
        for (int file = nextFile(in); file != END; file = nextFile(in)) {
            add(file, loadImage(in, file));
        }
        for (int file = nextFile(in); file != END; file = nextFile(in)) {
            Graphic graphic = store.find(file, in.getInt());
            if (graphic == null) {
                throw new StateException("it is damaged: it names a texture that it does not hold");
            }
            graphic.markTransposed();
        }
    }

    private int nextFile(StateReader in) {
        return in.getInt(END, images.length - 1);
    }

    private void saveImage(StateWriter out, Mode8Image image) {
        out.putInt(image.code());
        store.saveReference(out, image.graphic());
        out.putBoolean(image.graphic().isTransposed());
        out.putBoolean(image.hasFootAtCentre());
        byte[] texels = image.currentTexels();
        if (texels == null) {
            out.putInt(NO_TEXELS);
        } else if (texels == image.graphic().pixels()) {
            out.putInt(SHARED_TEXELS);
        } else {
            out.putInt(COPIED_TEXELS);
            out.putBytes(texels);
        }
    }

    private Mode8Image loadImage(StateReader in, int file) {
        int code = in.getInt(1, GraphicStore.lastCode(file));
        Graphic graphic = store.loadReference(in);
        if (!Mode8Image.canBeImage(graphic)) {
            throw new StateException("it is damaged: a mode 8 image has an impossible size");
        }
        if (in.getBoolean()) {
            graphic.markTransposed();
        }
        Mode8Image image = new Mode8Image(code, graphic, in.getBoolean());
        int holding = in.getInt(NO_TEXELS, COPIED_TEXELS);
        if (holding == SHARED_TEXELS) {
            image.restoreTexels(graphic.pixels());
        } else if (holding == COPIED_TEXELS) {
            byte[] texels = new byte[graphic.pixels().length];
            in.getBytes(texels);
            image.restoreTexels(texels);
        }
        return image;
    }
}

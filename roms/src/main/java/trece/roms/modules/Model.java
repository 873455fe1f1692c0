package trece.roms.modules;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.div.Div;
import trece.div.DivFile;
import trece.div.DivImport;

/** The mesh of KD3D or KD3DT, and the poses in which it is to be drawn at the end of the frame. */
final class Model {
    private static final int FIRST_SHADE = 224;
    private static final int SHADES = 16;
    private static final double CAMERA_DISTANCE = 6;
    private static final int MAX_POSES = 64;
    private static final int MAX_FILE_BYTES = 16 << 20;

    /** Towards the light, which is above the camera and to its left; a vector of length 1. */
    private static final double LIGHT_X = -0.36, LIGHT_Y = 0.48, LIGHT_Z = -0.8;

    /** A pose is the six arguments of {@link #request}. */
    private static final int POSE = 6;

    @DivImport
    static byte[] palette;

    @DivImport("set_palette")
    static int setPalette;

    static final Texture texture = new Texture();

    private static final transient Rasteriser rasteriser = new Rasteriser();

    /** The rotation and scale matrix, column by column. */
    private static final transient double[] matrix = new double[9];

    private static final int[] poses = new int[MAX_POSES * POSE];
    private static final int[] colour = {48, 48, 48};
    private static float[] corners = new float[0];
    private static int poseCount;

    private Model() {}

    @DivImport("div_fopen")
    static native @Nullable DivFile open(String name, String mode);

    @DivImport("div_fclose")
    static native void close(DivFile file);

    /** Gives the number of triangles; or 0, after a warning, and then the mesh stays as it was. */
    static int load(String name) {
        return read(name, bytes -> corners = Mesh.parse(bytes)) ? corners.length / Mesh.TRIANGLE : 0;
    }

    /** Hands a file to its parser, and turns what goes wrong into a warning. */
    static boolean read(String name, Consumer<byte[]> parser) {
        DivFile file = open(name, "r");
        if (file == null) {
            Div.warn("cannot load " + name + ": there is no such file");
            return false;
        }
        try {
            if (file.length() > MAX_FILE_BYTES) {
                throw new IllegalArgumentException("it is larger than " + (MAX_FILE_BYTES >> 20) + " MB");
            }
            parser.accept(file.readAll());
            return true;
        } catch (IllegalArgumentException e) {
            Div.warn("cannot load " + name + ": " + e.getMessage());
            return false;
        } finally {
            close(file);
        }
    }

    static void setColour(int red, int green, int blue) {
        colour[0] = red;
        colour[1] = green;
        colour[2] = blue;
    }

    static void request(int centreX, int centreY, int degreesX, int degreesY, int degreesZ, int percent) {
        if (poseCount < MAX_POSES) {
            int at = poseCount++ * POSE;
            poses[at] = centreX;
            poses[at + 1] = centreY;
            poses[at + 2] = degreesX;
            poses[at + 3] = degreesY;
            poses[at + 4] = degreesZ;
            poses[at + 5] = percent;
        }
    }

    static void drawRequests() {
        if (poseCount > 0 && corners.length > 0) {
            if (!texture.isLoaded()) {
                claimShades();
            }
            rasteriser.clear();
            for (int pose = 0; pose < poseCount * POSE; pose += POSE) {
                draw(pose);
            }
        }
        poseCount = 0;
    }

    /**
     * Writes the shades into the palette, from dark up to the colour itself: when first needed, and after each new
     * palette.
     */
    private static void claimShades() {
        for (int i = 0; i < SHADES * 3; i++) {
            byte channel = (byte) (Math.max(0, Math.min(colour[i % 3], 63)) * (i / 3 + 3) / (SHADES + 2));
            if (palette[FIRST_SHADE * 3 + i] != channel) {
                palette[FIRST_SHADE * 3 + i] = channel;
                setPalette = 1;
            }
        }
    }

    private static void draw(int pose) {
        for (int i = 0; i < matrix.length; i++) {
            matrix[i] = i % 4 == 0 ? poses[pose + 5] / 100.0 : 0;
        }
        turn(1, 2, poses[pose + 2]);
        turn(2, 0, poses[pose + 3]);
        turn(0, 1, poses[pose + 4]);
        for (int triangle = 0; triangle < corners.length; triangle += Mesh.TRIANGLE) {
            for (int i = 0, at = triangle; i < 3; i++, at += Mesh.CORNER) {
                rasteriser.x[i] = place(at, 0);
                rasteriser.y[i] = place(at, 1);
                rasteriser.z[i] = place(at, 2) + CAMERA_DISTANCE;
                rasteriser.u[i] = corners[at + 3];
                rasteriser.v[i] = corners[at + 4];
            }
            rasteriser.draw(
                    poses[pose],
                    poses[pose + 1],
                    FIRST_SHADE + shade(rasteriser.x, rasteriser.y, rasteriser.z),
                    texture);
        }
    }

    /** Multiplies the matrix by a rotation from one axis towards another. */
    private static void turn(int from, int towards, int degrees) {
        double sine = Degrees.sin(degrees);
        double cosine = Degrees.cos(degrees);
        for (int axis = 0; axis < matrix.length; axis += 3) {
            double along = matrix[axis + from];
            matrix[axis + from] = along * cosine - matrix[axis + towards] * sine;
            matrix[axis + towards] = along * sine + matrix[axis + towards] * cosine;
        }
    }

    private static double place(int corner, int coordinate) {
        return corners[corner] * matrix[coordinate]
                + corners[corner + 1] * matrix[3 + coordinate]
                + corners[corner + 2] * matrix[6 + coordinate];
    }

    /** Lambert shading of the side that faces the camera, whatever the triangle's winding order. */
    private static int shade(double[] x, double[] y, double[] z) {
        double normalX = (y[1] - y[0]) * (z[2] - z[0]) - (z[1] - z[0]) * (y[2] - y[0]);
        double normalY = (z[1] - z[0]) * (x[2] - x[0]) - (x[1] - x[0]) * (z[2] - z[0]);
        double normalZ = (x[1] - x[0]) * (y[2] - y[0]) - (y[1] - y[0]) * (x[2] - x[0]);
        double facing = -Math.signum(normalX * x[0] + normalY * y[0] + normalZ * z[0]);
        double light = facing
                * (normalX * LIGHT_X + normalY * LIGHT_Y + normalZ * LIGHT_Z)
                / Math.sqrt(normalX * normalX + normalY * normalY + normalZ * normalZ);
        return Math.max(0, Math.min((int) (light * SHADES), SHADES - 1));
    }
}

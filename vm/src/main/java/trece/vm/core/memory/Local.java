package trece.vm.core.memory;

/** The offsets from a process's id of the predefined locals that the console itself uses. */
public final class Local {
    public static final int PROCESS_ID = 0;
    public static final int ID_SCAN = 1;
    public static final int PROCESS_TYPE = 2;
    public static final int TYPE_SCAN = 3;
    public static final int STATUS = 4;
    public static final int IS_EXECUTED = 9;
    public static final int FRAME_PERCENT = 13;
    public static final int BOX_X0 = 14;
    public static final int BOX_Y0 = 15;
    public static final int BOX_X1 = 16;
    public static final int BOX_Y1 = 17;
    public static final int FATHER = 20;
    public static final int SON = 21;
    public static final int SMALLBRO = 22;
    public static final int BIGBRO = 23;
    public static final int PRIORITY = 24;
    public static final int CTYPE = 25;
    public static final int X = 26;
    public static final int Y = 27;
    public static final int Z = 28;
    public static final int GRAPH = 29;
    public static final int FLAGS = 30;
    public static final int SIZE = 31;
    public static final int ANGLE = 32;
    public static final int REGION = 33;
    public static final int FILE = 34;
    public static final int XGRAPH = 35;
    public static final int HEIGHT = 36;
    public static final int CNUMBER = 37;
    public static final int RESOLUTION = 38;
    public static final int RADIUS = 39;
    public static final int M8_WALL = 40;
    public static final int M8_SECTOR = 41;
    public static final int M8_NEXTSECTOR = 42;
    public static final int M8_STEP = 43;

    /** How many cells all the predefined locals take. */
    public static final int COUNT = 44;

    private Local() {}
}

package trece.vm.core.memory;

/** The addresses of the predefined globals. A struct's fields are named by the device that uses them. */
public final class Global {
    public static final int MOUSE = 9;
    public static final int SCROLL = 23;
    public static final int M7 = 123;
    public static final int JOY = 193;
    public static final int SETUP = 201;
    public static final int NET = 212;
    public static final int M8 = 221;
    public static final int DIRINFO = 261;
    public static final int FILEINFO = 1287;
    public static final int VIDEO_MODES = 1433;
    public static final int TIMER = 1529;
    public static final int TEXT_Z = 1539;
    public static final int FADING = 1540;
    public static final int SHIFT_STATUS = 1541;
    public static final int ASCII = 1542;
    public static final int SCAN_CODE = 1543;
    public static final int JOY_FILTER = 1544;
    public static final int JOY_STATUS = 1545;
    public static final int RESTORE_TYPE = 1546;
    public static final int DUMP_TYPE = 1547;
    public static final int MAX_PROCESS_TIME = 1548;
    public static final int FPS = 1549;
    public static final int ARGC = 1550;
    public static final int ARGV = 1551;
    public static final int CHANNEL = 1561;
    public static final int VSYNC = 1593;
    public static final int DRAW_Z = 1594;
    public static final int NUM_VIDEO_MODES = 1595;
    public static final int UNIT_SIZE = 1596;

    private Global() {}
}

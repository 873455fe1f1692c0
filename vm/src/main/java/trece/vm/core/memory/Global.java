package trece.vm.core.memory;

/**
 * The predefined globals, and a few fields of theirs. A program that DIV 1 compiled has them at other addresses than the
 * rest, so a device asks {@link Memory#address} where one is. Other fields are named by the device that uses them.
 */
public enum Global {
    MOUSE(9, 36),
    MOUSE_SPEED(22),
    SCROLL(23, 48),
    M7(123, 148),
    JOY(193, 218),
    SETUP(201, 226),
    SETUP_MASTER(206, 231),
    SETUP_SOUND_FX(207, 232),
    SETUP_CD_AUDIO(208, 233),
    NET(212),
    M8(221),
    DIRINFO(261),
    FILEINFO(1287),
    VIDEO_MODES(1433),
    TIMER(1529, 234),
    TEXT_Z(1539, 244),
    FADING(1540, 245),
    SHIFT_STATUS(1541, 246),
    ASCII(1542, 247),
    SCAN_CODE(1543, 248),
    JOY_FILTER(1544, 249),
    JOY_STATUS(1545, 250),
    RESTORE_TYPE(1546, 251),
    DUMP_TYPE(1547, 252),
    MAX_PROCESS_TIME(1548, 253),
    FPS(1549, 254),
    ARGC(1550),
    ARGV(1551),
    CHANNEL(1561),
    VSYNC(1593),
    DRAW_Z(1594),
    NUM_VIDEO_MODES(1595),
    UNIT_SIZE(1596);

    // The first cell of the predefined globals, and the cell after the last.
    public static final int DIV2_START = 9;
    public static final int DIV2_END = 1597;
    public static final int DIV1_START = 36;
    public static final int DIV1_END = 255;

    private final int div2Address;

    /** 0 for a global that DIV 2 added. */
    private final int div1Address;

    Global(int div2Address) {
        this(div2Address, 0);
    }

    Global(int div2Address, int div1Address) {
        this.div2Address = div2Address;
        this.div1Address = div1Address;
    }

    /** Its address in a source program, and in one that DIV 2 compiled. */
    public int div2Address() {
        return div2Address;
    }

    /** Its address in a program that DIV 1 compiled, which has the globals that DIV 2 added in its system area. */
    public int div1Address(int systemArea) {
        return div1Address != 0 ? div1Address : systemArea + div2Address;
    }
}

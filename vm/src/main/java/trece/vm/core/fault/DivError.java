package trece.vm.core.fault;

/** The runtime errors, by DIV's numbers. Those from 201 on are Trece's own. */
public enum DivError {
    OUT_OF_MEMORY(1, "the console is out of memory"),
    NO_FREE_SLOT(2, "too many processes"),
    CALLS_TOO_DEEP(3, "calls are nested too deep"),
    MODULE_LOAD_FAILED(4, "a module failed to load"),
    NO_MEMORY(100, "not enough memory"),
    BAD_KEY_CODE(101, "key code is not in 1..127"),
    PALETTE_MISSING(102, "palette file not found"),
    NOT_A_PALETTE(103, "the file holds no palette"),
    NO_FREE_FPG(104, "too many FPG files are loaded"),
    FILE_MISSING(105, "file not found"),
    NOT_AN_FPG(106, "the file is not an FPG"),
    BAD_SCROLL(107, "scroll number is not in 0..9"),
    BAD_REGION(108, "region number is not in 0..31"),
    BAD_FPG_NUMBER(109, "FPG number is out of range"),
    BAD_GRAPHIC_NUMBER(110, "graphic number is out of range"),
    FPG_NOT_LOADED(111, "that FPG is not loaded"),
    SCROLL_WITHOUT_GRAPHIC(112, "the scroll has no graphic"),
    NO_FREE_FONT(113, "too many fonts are loaded"),
    FONT_MISSING(114, "font file not found"),
    NOT_A_FONT(115, "the file is not a font"),
    NO_SUCH_FONT(116, "no such font"),
    BAD_ALIGNMENT(117, "text alignment is not in 0..8"),
    NO_FREE_TEXT(118, "too many texts are on the screen"),
    NO_SUCH_TEXT(119, "no such text"),
    NEGATIVE_REGION(120, "the region has a negative size"),
    NO_SUCH_GRAPHIC(121, "no such graphic"),
    WRITE_OUTSIDE_MEMORY(122, "the block to write lies outside memory"),
    CANNOT_CREATE_FILE(123, "the file cannot be created"),
    WRITE_FAILED(124, "writing the file failed"),
    READ_OUTSIDE_MEMORY(125, "the block to read lies outside memory"),
    LOAD_FILE_MISSING(126, "file to load not found"),
    READ_FAILED(127, "reading the file failed"),
    SOUND_NOT_LOADED(128, "the sound could not be loaded"),
    BAD_ANIMATION(130, "the animation could not start"),
    BAD_MODE7(131, "mode 7 number is not in 0..9"),
    MODE7_WITHOUT_GRAPHIC(132, "the mode 7 has no graphic"),
    BAD_JOYSTICK_INPUT(134, "joystick button or axis is not in 0..3"),
    TABLE_OUTSIDE_MEMORY(136, "the palette table lies outside memory"),
    OUT_REGION_IN_MODE7(137, "out_region cannot test a mode 7 process"),
    BAD_GRAPHIC_INFO(138, "graphic_info has no such item"),
    COLLISION_IN_MODE7(139, "a mode 7 process cannot call collision"),
    OUT_OF_BOUNDS(140, "out of bounds"),
    NOT_A_PROCESS(141, "not the id of a process"),
    RUNAWAY(142, "the process has run too long without a frame"),
    MAP_MISSING(143, "map file not found"),
    NOT_A_MAP(144, "the file is not a map"),
    DIVISION_BY_ZERO(145, "division by zero"),
    EMPTY_REGION(146, "the region is empty"),
    ANIMATION_MISSING(147, "animation file not found"),
    BAD_TILE_SIZE(151, "path tile size is not in 1..256"),
    PATH_MAP_TOO_LARGE(152, "the path map is too large"),
    BAD_MAP_SIZE(153, "a side of the new map is not in 1..32768"),
    BAD_COLOUR(154, "colour is not in 0..255"),
    CENTRE_OUTSIDE_MAP(155, "the centre lies outside the new map"),
    OUTSIDE_WORLD(156, "a mode 8 process is outside the world"),
    BAD_TEXTURE_SIZE(158, "a texture's width is not a power of two in 2..2048, or exceeds its height"),
    WORLD_MISSING(159, "world file not found"),
    NOT_A_WORLD(160, "the file is not a valid world"),
    NO_SUCH_FLAG(161, "the world has no such flag"),
    NOT_A_STRING(164, "the destination is not a string"),
    NULL_POINTER(165, "the pointer is 0"),
    BAD_FILE_MODE(166, "unknown fopen mode"),
    SONG_NOT_LOADED(167, "the song could not be loaded"),
    IGNORE_LIST_FULL(168, "the list of ignored errors is full"),
    NO_FREE_HANDLE(169, "too many files are open"),
    NO_SUCH_HANDLE(170, "no such file handle"),
    BAD_ARC(171, "asin and acos take -1000..1000"),
    NO_FREE_DRAWING(172, "too many drawings are on the screen"),
    BAD_DRAWING_KIND(173, "kind of drawing is not in 1..5"),
    BAD_OPACITY(174, "opacity is not in 0..15"),
    NO_SUCH_DRAWING(175, "no such drawing"),
    MODE8_GRAPHIC_MISSING(176, "no such graphic for a mode 8 texture or sprite"),
    NO_FREE_BLOCK(179, "too many malloc blocks are in use"),
    BAD_FREE(180, "that address did not come from malloc"),
    BAD_MALLOC_SIZE(181, "malloc needs at least one cell"),
    ENCODE_OUTSIDE_MEMORY(182, "the block to encode lies outside memory"),
    PALETTE_FORCED(183, "a palette cannot be loaded while one is forced"),
    DAMAGED_PACKED_FILE(200, "damaged packed file"),
    OUTSIDE_MEMORY(201, "address outside memory"),
    MODULE_FAILED(203, "a module failed");

    private final int number;
    private final String meaning;

    DivError(int number, String meaning) {
        this.number = number;
        this.meaning = meaning;
    }

    public int number() {
        return number;
    }

    public String meaning() {
        return meaning;
    }
}

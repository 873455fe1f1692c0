package trece.div;

/** What {@code get_fileinfo} last found, imported as {@code FileInfo fileinfo}. */
public final class FileInfo extends View {
    FileInfo(int[] mem, int address) {
        super(mem, address);
    }

    public String fullpath() {
        return text(address() + 1);
    }

    public int drive() {
        return get(65);
    }

    public String dir() {
        return text(address() + 67);
    }

    public String name() {
        return text(address() + 132);
    }

    public String ext() {
        return text(address() + 136);
    }

    public int size() {
        return get(138);
    }

    public int day() {
        return get(139);
    }

    public int month() {
        return get(140);
    }

    public int year() {
        return get(141);
    }

    public int hour() {
        return get(142);
    }

    public int min() {
        return get(143);
    }

    public int sec() {
        return get(144);
    }

    public int attrib() {
        return get(145);
    }
}

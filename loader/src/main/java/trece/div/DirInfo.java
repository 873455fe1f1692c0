package trece.div;

import java.util.Objects;

/** What {@code get_dirinfo} last found, imported as {@code DirInfo dirinfo}. */
public final class DirInfo extends View {
    DirInfo(int[] mem, int address) {
        super(mem, address);
    }

    public int files() {
        return get(0);
    }

    /** The name of the file with this index, from 0 to {@code files() - 1}. */
    public String name(int index) {
        return text(get(1 + Objects.checkIndex(index, files())));
    }
}

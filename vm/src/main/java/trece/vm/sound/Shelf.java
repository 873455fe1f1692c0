package trece.vm.sound;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import trece.vm.sound.file.BadSoundException;
import trece.vm.sound.mix.StateExchange;
import trece.vm.state.StateException;
import trece.vm.state.StateReader;
import trece.vm.state.StateWriter;
import trece.vm.state.Stateful;

/**
 * The loaded sounds, or the loaded songs, by their codes. A file is held once however many codes it has, and stays
 * while it is playing. A state holds the files themselves, oldest first, so they seldom move from one to the next.
 */
final class Shelf<T> implements Stateful {
    static final int CODES = 128;

    /** For the files and what is read from them: about an hour of Ogg songs, or four times the memory of a PC for DIV. */
    static final int MAX_BYTES = 64 << 20;

    interface Reader<T> {
        T read(byte[] file, boolean loops, Consumer<String> warnings) throws BadSoundException;
    }

    /** A file, and what was read from it. */
    static final class Item<T> {
        private final byte[] file;
        private final boolean loops;
        private final T contents;

        private Item(byte[] file, boolean loops, T contents) {
            this.file = file;
            this.loops = loops;
            this.contents = contents;
        }

        boolean loops() {
            return loops;
        }

        T contents() {
            return contents;
        }
    }

    private final Reader<T> reader;
    private final ToLongFunction<T> bytes;
    private final Predicate<Item<T>> isPlaying;
    private final List<@Nullable Item<T>> byCode = new ArrayList<>();
    private List<Item<T>> items = new ArrayList<>();

    Shelf(Reader<T> reader, ToLongFunction<T> bytes, Predicate<Item<T>> isPlaying) {
        this.reader = reader;
        this.bytes = bytes;
        this.isPlaying = isPlaying;
        while (byCode.size() < CODES) {
            byCode.add(null);
        }
    }

    boolean isFull() {
        return !byCode.contains(null);
    }

    /** Gives a file the lowest free code, which there must be. */
    int add(byte[] file, boolean loops, Consumer<String> warnings) throws BadSoundException {
        dropUnused();
        Item<T> item = find(file, loops);
        if (item == null) {
            item = read(file, loops, warnings, items);
            items.add(item);
        }
        int code = byCode.indexOf(null);
        byCode.set(code, item);
        return code;
    }

    @Nullable
    Item<T> get(int code) {
        return code >= 0 && code < CODES ? byCode.get(code) : null;
    }

    void remove(int code) {
        if (get(code) != null) {
            byCode.set(code, null);
        }
    }

    private @Nullable Item<T> find(byte[] file, boolean loops) {
        for (Item<T> item : items) {
            if (item.loops == loops && Arrays.equals(item.file, file)) {
                return item;
            }
        }
        return null;
    }

    private Item<T> read(byte[] file, boolean loops, Consumer<String> warnings, List<Item<T>> beside)
            throws BadSoundException {
        long total = file.length;
        for (Item<T> other : beside) {
            total += other.file.length + bytes.applyAsLong(other.contents);
        }
        checkRoom(total);
        T contents = reader.read(file, loops, warnings);
        checkRoom(total + bytes.applyAsLong(contents));
        return new Item<>(file, loops, contents);
    }

    private static void checkRoom(long total) throws BadSoundException {
        if (total > MAX_BYTES) {
            throw new BadSoundException("with those already loaded it would take over " + (MAX_BYTES >> 20) + " MB");
        }
    }

    private void dropUnused() {
        items.removeIf(item -> !byCode.contains(item) && !isPlaying.test(item));
    }

    /** Saves or loads a reference to an item, once the shelf itself has been saved or loaded. */
    @Nullable
    Item<T> exchange(StateExchange state, @Nullable Item<T> item) {
        int index = state.of(items.indexOf(item), -1, items.size() - 1);
        return index < 0 ? null : items.get(index);
    }

    @Override
    public void save(StateWriter out) {
        dropUnused();
        out.putInt(items.size());
        for (Item<T> item : items) {
            out.putBoolean(item.loops);
            out.putBytes(item.file);
        }
        exchangeCodes(StateExchange.saving(out));
    }

    /** Files that are on the shelf already are not read again, which keeps a rewind quick. */
    @Override
    public void load(StateReader in) {
        List<Item<T>> loaded = new ArrayList<>();
        for (int count = in.getInt(0, CODES + Channels.COUNT); count > 0; count--) {
            boolean loops = in.getBoolean();
            byte[] file = in.getBytes();
            Item<T> item = find(file, loops);
            try {
                loaded.add(item != null ? item : read(file, loops, warning -> {}, loaded));
            } catch (BadSoundException e) {
                throw new StateException("it is damaged: a sound in it cannot be read, as " + e.getMessage(), e);
            }
        }
        items = loaded;
        exchangeCodes(StateExchange.loading(in));
    }

    private void exchangeCodes(StateExchange state) {
        byCode.replaceAll(item -> exchange(state, item));
    }
}

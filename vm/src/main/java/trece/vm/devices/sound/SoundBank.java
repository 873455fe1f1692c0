package trece.vm.devices.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateExchange;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.sound.file.BadSoundException;

/**
 * The loaded sounds, or the loaded songs, by their codes. A file is held once however many codes it has, and stays
 * while it is playing. A state has the files oldest first, so they seldom move from one to the next.
 */
final class SoundBank<T> implements Stateful {
    static final int CODES = 128;

    /** For what is read from the files: about an hour of Ogg songs, or four times the memory of a PC for DIV. */
    static final int MAX_BYTES = 64 << 20;

    /** A state holds this much of the files, which is all that most games load, and only names the rest. */
    static final int MAX_HELD_BYTES = 4 << 20;

    interface Reader<T> {
        T read(byte[] file, boolean loops, Consumer<String> warnings) throws BadSoundException;
    }

    /** A file, and what was read from it. */
    static final class Item<T> {
        private final SoundFileRef source;
        private final boolean loops;
        private final T contents;

        private Item(SoundFileRef source, boolean loops, T contents) {
            this.source = source;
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

    private final Function<String, byte @Nullable []> disk;
    private final Reader<T> reader;
    private final ToLongFunction<T> bytes;
    private final Predicate<Item<T>> isPlaying;
    private final List<@Nullable Item<T>> byCode = new ArrayList<>();
    private List<Item<T>> items = new ArrayList<>();

    SoundBank(
            Function<String, byte @Nullable []> disk,
            Reader<T> reader,
            ToLongFunction<T> bytes,
            Predicate<Item<T>> isPlaying) {
        this.disk = disk;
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

    /**
     * Gives a file the lowest free code, which there must be.
     *
     * @param original the file as the disk has it, which is before any module has edited it
     */
    int add(byte[] file, SoundFileRef original, boolean loops, Consumer<String> warnings) throws BadSoundException {
        dropUnused();
        SoundFileRef held = SoundFileRef.holding(file);
        Item<T> item = find(held, loops);
        if (item == null) {
            boolean named = held.matches(original) && heldBytes() + file.length > MAX_HELD_BYTES;
            item = read(file, named ? original : held, loops, warnings, items);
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

    private @Nullable Item<T> find(SoundFileRef source, boolean loops) {
        for (Item<T> item : items) {
            if (item.loops == loops && item.source.matches(source)) {
                return item;
            }
        }
        return null;
    }

    private long heldBytes() {
        return items.stream().mapToLong(item -> item.source.heldBytes()).sum();
    }

    private Item<T> read(
            byte[] file, SoundFileRef source, boolean loops, Consumer<String> warnings, List<Item<T>> beside)
            throws BadSoundException {
        long total = source.heldBytes();
        for (Item<T> other : beside) {
            total += other.source.heldBytes() + bytes.applyAsLong(other.contents);
        }
        checkRoom(total);
        T contents = reader.read(file, loops, warnings);
        checkRoom(total + bytes.applyAsLong(contents));
        return new Item<>(source, loops, contents);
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
            item.source.save(out);
        }
        exchangeCodes(StateExchange.saving(out));
    }

    /** Files that are on the shelf already are not read again, which keeps a rewind quick. */
    @Override
    public void load(StateReader in) {
        List<Item<T>> loaded = new ArrayList<>();
        for (int count = in.getInt(0, CODES + SoundEffects.COUNT); count > 0; count--) {
            boolean loops = in.getBoolean();
            SoundFileRef source = SoundFileRef.load(in);
            Item<T> item = find(source, loops);
            try {
                loaded.add(
                        item != null
                                ? new Item<>(source, loops, item.contents)
                                : read(source.file(disk), source, loops, warning -> {}, loaded));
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

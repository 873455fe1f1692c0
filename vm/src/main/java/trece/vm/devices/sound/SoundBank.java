package trece.vm.devices.sound;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.sound.file.BadSoundException;

/**
 * The loaded sounds, or the loaded songs, by code. A file is stored once however many codes it has, and is kept after
 * it is unloaded for as long as it is playing. A state lists the files oldest first, which keeps deltas between states
 * small.
 */
final class SoundBank<T> implements Stateful {
    static final int CODES = 128;

    /** The memory limit of one bank: about an hour of Ogg songs, or four times the memory of a PC that ran DIV. */
    static final int MAX_BYTES = 64 << 20;

    /**
     * A rule of the state format, not to be tuned: a state embeds a bank's files up to this total, in the order in
     * which they were loaded, and stores only the name and checksum of the rest. Most games' files are all embedded.
     */
    static final int MAX_EMBEDDED_BYTES = 4 << 20;

    interface Reader<T> {
        T read(byte[] file, boolean loops, Consumer<String> warnings) throws BadSoundException;
    }

    /** A file and its decoded contents. */
    static final class Entry<T> {
        private final SoundFileRef source;
        private final boolean loops;
        private final T contents;

        private Entry(SoundFileRef source, boolean loops, T contents) {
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
    private final Predicate<Entry<T>> isPlaying;
    private final List<@Nullable Entry<T>> byCode = new ArrayList<>();
    private List<Entry<T>> entries = new ArrayList<>();

    /** The name that each code was last loaded under, for the host. A cartridge cannot see it, so no state holds it. */
    private final List<String> names = new ArrayList<>(Collections.nCopies(CODES, "?"));

    SoundBank(
            Function<String, byte @Nullable []> disk,
            Reader<T> reader,
            ToLongFunction<T> bytes,
            Predicate<Entry<T>> isPlaying) {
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
     * Gives a file the lowest free code. The bank must not be full.
     *
     * @param original the file as it is on the disk, before any module edited it
     */
    int add(byte[] file, SoundFileRef original, boolean loops, Consumer<String> warnings) throws BadSoundException {
        dropUnused();
        SoundFileRef embedded = SoundFileRef.embedded(file);
        Entry<T> entry = find(embedded, loops);
        if (entry == null) {
            boolean named = embedded.matches(original) && embeddedBytes() + file.length > MAX_EMBEDDED_BYTES;
            entry = read(file, named ? original : embedded, loops, warnings, entries);
            entries.add(entry);
        }
        int code = byCode.indexOf(null);
        byCode.set(code, entry);
        return code;
    }

    @Nullable
    Entry<T> get(int code) {
        return code >= 0 && code < CODES ? byCode.get(code) : null;
    }

    void setName(int code, String name) {
        names.set(code, name);
    }

    String name(int code) {
        return names.get(code);
    }

    void remove(int code) {
        if (get(code) != null) {
            byCode.set(code, null);
        }
    }

    private @Nullable Entry<T> find(SoundFileRef source, boolean loops) {
        for (Entry<T> entry : entries) {
            if (entry.loops == loops && entry.source.matches(source)) {
                return entry;
            }
        }
        return null;
    }

    private long embeddedBytes() {
        return entries.stream().mapToLong(entry -> entry.source.embeddedBytes()).sum();
    }

    private Entry<T> read(
            byte[] file, SoundFileRef source, boolean loops, Consumer<String> warnings, List<Entry<T>> others)
            throws BadSoundException {
        long total = source.embeddedBytes();
        for (Entry<T> other : others) {
            total += other.source.embeddedBytes() + bytes.applyAsLong(other.contents);
        }
        checkRoom(total);
        T contents = reader.read(file, loops, warnings);
        checkRoom(total + bytes.applyAsLong(contents));
        return new Entry<>(source, loops, contents);
    }

    private static void checkRoom(long total) throws BadSoundException {
        if (total > MAX_BYTES) {
            throw new BadSoundException("with those already loaded it would take over " + (MAX_BYTES >> 20) + " MB");
        }
    }

    private void dropUnused() {
        entries.removeIf(entry -> !byCode.contains(entry) && !isPlaying.test(entry));
    }

    /** Saves a reference to an entry of this bank, or to none. */
    void saveReference(StateWriter out, @Nullable Entry<T> entry) {
        out.putInt(entries.indexOf(entry));
    }

    /** The bank itself must have been loaded first. */
    @Nullable
    Entry<T> loadReference(StateReader in) {
        int index = in.getInt(-1, entries.size() - 1);
        return index < 0 ? null : entries.get(index);
    }

    @Override
    public void save(StateWriter out) {
        dropUnused();
        out.putInt(entries.size());
        for (Entry<T> entry : entries) {
            out.putBoolean(entry.loops);
            entry.source.save(out);
        }
        byCode.forEach(entry -> saveReference(out, entry));
    }

    /** Files that are already in the bank are not decoded again, which keeps rewinding fast. */
    @Override
    public void load(StateReader in) {
        List<Entry<T>> loaded = new ArrayList<>();
        for (int count = in.getInt(0, CODES + SoundEffects.COUNT); count > 0; count--) {
            boolean loops = in.getBoolean();
            SoundFileRef source = SoundFileRef.load(in);
            Entry<T> entry = find(source, loops);
            try {
                loaded.add(
                        entry != null
                                ? new Entry<>(source, loops, entry.contents)
                                : read(source.file(disk), source, loops, warning -> {}, loaded));
            } catch (BadSoundException e) {
                throw new StateException("it is damaged: a sound in it cannot be read, as " + e.getMessage(), e);
            }
        }
        entries = loaded;
        byCode.replaceAll(entry -> loadReference(in));
    }
}

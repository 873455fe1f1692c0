package trece.loader.engine;

import java.util.Locale;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import trece.div.Entity;
import trece.div.Thinker;
import trece.vm.core.memory.Local;

/**
 * The engine's record of a thinker, as in Quake and Half-Life: its id, the generation of its slot and, for an entity,
 * the Java object and the frame of its next think. For a DIV process it is the handle that modules hold; an entity
 * delegates to it.
 */
public final class Edict implements Thinker, IntConsumer {
    private final EdictTable edicts;
    private final int id;
    final int generation;

    @Nullable
    Entity entity;

    /** The first frame in which it may think. */
    long nextThink;

    Edict(EdictTable edicts, int id, int generation) {
        this.edicts = edicts;
        this.id = id;
        this.generation = generation;
    }

    /** The object that modules see: the entity if there is one, else this edict. */
    public Thinker handle() {
        return entity != null ? entity : this;
    }

    public @Nullable Entity entity() {
        return entity;
    }

    public boolean isReadyToThink() {
        return edicts.frame >= nextThink;
    }

    /** Implements {@link Entity#thinkAfter}. */
    @Override
    public void accept(int frames) {
        requireAlive();
        nextThink = edicts.frame + frames;
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public boolean exists() {
        return edicts.thinkers.isInUse(id) && edicts.thinkers.generation(id) == generation;
    }

    @Override
    public int local(int offset) {
        return edicts.memory.read(addressOf(offset));
    }

    @Override
    public void setLocal(int offset, int value) {
        edicts.memory.write(addressOf(offset), value);
    }

    @Override
    public int local(String name) {
        return local(edicts.offsetOf(name));
    }

    @Override
    public void setLocal(String name, int value) {
        setLocal(edicts.offsetOf(name), value);
    }

    @Override
    public String typeName() {
        requireAlive();
        return edicts.thinkers.nameOf(id).toLowerCase(Locale.ROOT);
    }

    @Override
    public @Nullable Thinker father() {
        return edicts.handle(local(Local.FATHER));
    }

    @Override
    public @Nullable Thinker son() {
        return edicts.handle(local(Local.SON));
    }

    @Override
    public @Nullable Thinker smallbro() {
        return edicts.handle(local(Local.SMALLBRO));
    }

    @Override
    public @Nullable Thinker bigbro() {
        return edicts.handle(local(Local.BIGBRO));
    }

    /** The same in every run, as an identity hash would not be. */
    @Override
    public int hashCode() {
        return id * 31 + generation;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Edict edict && edict.id == id && edict.generation == generation;
    }

    @Override
    public String toString() {
        return (exists() ? typeName() : "a process that is gone") + " #" + id;
    }

    private int addressOf(int offset) {
        requireAlive();
        return id + Objects.checkIndex(offset, edicts.thinkers.stride());
    }

    private void requireAlive() {
        if (!exists()) {
            throw new IllegalStateException("the process that had id " + id + " is gone; ask exists() first");
        }
    }
}

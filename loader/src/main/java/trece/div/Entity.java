package trece.div;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A thinker whose code is Java. {@code create_named_entity} makes a process record and attaches a new instance of the
 * class that {@link LinkEntityToClass} names; from then on it is painted, signalled and collided like any process.
 * While one of the five methods below runs, it is the running process, so built-ins such as {@code advance} act on it.
 * Its fields are part of a save state.
 */
public abstract class Entity implements Thinker {
    /** Attached by the console, after the constructor and before {@link #spawn}. */
    private @Nullable Thinker edict;

    /** Attached with the edict. */
    private @Nullable IntConsumer alarm;

    protected Entity() {}

    /** It has just been created, with the locals of a new process. */
    public void spawn() {}

    /** Its turn: once a frame from the frame after it was created, unless {@link #thinkAfter} delays it. */
    public void think() {}

    /** Its pixels overlap those of {@code other}. Checked in every turn, after {@link #think} if that runs. */
    public void touch(Thinker other) {}

    /** The process {@code activator} called {@code use_entity} on it. */
    public void use(Thinker activator) {}

    /** It is about to be removed, and can still be read. */
    public void removed() {}

    /** Delays the next {@link #think} by {@code frames} frames; 1 or less means the next frame. */
    public final void thinkAfter(int frames) {
        attached(alarm).accept(Math.max(frames, 1));
    }

    @Override
    public final boolean exists() {
        return edict != null && edict.exists();
    }

    @Override
    public final int id() {
        return attached(edict).id();
    }

    @Override
    public final int local(int offset) {
        return attached(edict).local(offset);
    }

    @Override
    public final void setLocal(int offset, int value) {
        attached(edict).setLocal(offset, value);
    }

    @Override
    public final int local(String name) {
        return attached(edict).local(name);
    }

    @Override
    public final void setLocal(String name, int value) {
        attached(edict).setLocal(name, value);
    }

    @Override
    public final String typeName() {
        return attached(edict).typeName();
    }

    @Override
    public final @Nullable Thinker father() {
        return attached(edict).father();
    }

    @Override
    public final @Nullable Thinker son() {
        return attached(edict).son();
    }

    @Override
    public final @Nullable Thinker smallbro() {
        return attached(edict).smallbro();
    }

    @Override
    public final @Nullable Thinker bigbro() {
        return attached(edict).bigbro();
    }

    /** Its type and id, which unlike an identity hash are the same in every run. */
    @Override
    public String toString() {
        return edict == null ? "an entity that has no process" : edict.toString();
    }

    /** The console calls this, by reflection, so that no module can. */
    final void attach(Thinker edict, IntConsumer alarm) {
        this.edict = edict;
        this.alarm = alarm;
    }

    private static <T> T attached(@Nullable T part) {
        if (part == null) {
            throw new IllegalStateException(
                    "this entity has no process: create it with Div.createEntity, and set it up in spawn()");
        }
        return part;
    }
}

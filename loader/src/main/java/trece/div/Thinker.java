package trece.div;

import org.jspecify.annotations.Nullable;

/**
 * A handle on a process or an entity: anything that gets one turn a frame. It never dangles. Once its process is gone,
 * {@link #exists} is false and everything but {@link #id} throws {@link IllegalStateException}, even after another
 * process has taken the id. A process has one handle, so {@code ==} compares them.
 *
 * <p>The console implements this interface, and may add to it; a module extends {@link Entity} instead.
 */
public interface Thinker {
    /** The id that the cartridge knows it by, which is the address of its record. */
    int id();

    /** False from the moment that it is removed. A process that is killed exists until the next frame starts. */
    boolean exists();

    /** The cell at this offset in its record. */
    int local(int offset);

    void setLocal(int offset, int value);

    /** A predefined local, or one that the cartridge declares under {@code LOCAL}. */
    int local(String name);

    void setLocal(String name, int value);

    /** The name of its process or of its entity class, in lower case. */
    String typeName();

    /** Its creator; null for the main process and for orphans. */
    @Nullable
    Thinker father();

    /** Its youngest son. */
    @Nullable
    Thinker son();

    /** The next younger son of its father. */
    @Nullable
    Thinker smallbro();

    /** The next older son of its father. */
    @Nullable
    Thinker bigbro();

    /** The value of {@code TYPE name}. */
    default int type() {
        return local(2);
    }

    /** 1 killed, 2 awake, 3 asleep, 4 frozen. */
    default int status() {
        return local(4);
    }

    /** As {@code signal(id, s_kill)}. */
    default void kill() {
        setLocal(4, 1);
    }

    /** As {@code signal(id, s_wakeup)}. */
    default void wakeUp() {
        setLocal(4, 2);
    }

    /** As {@code signal(id, s_sleep)}. */
    default void sleep() {
        setLocal(4, 3);
    }

    /** As {@code signal(id, s_freeze)}. */
    default void freeze() {
        setLocal(4, 4);
    }

    default int priority() {
        return local(24);
    }

    default void setPriority(int value) {
        setLocal(24, value);
    }

    default int ctype() {
        return local(25);
    }

    default void setCtype(int value) {
        setLocal(25, value);
    }

    default int x() {
        return local(26);
    }

    default void setX(int value) {
        setLocal(26, value);
    }

    default int y() {
        return local(27);
    }

    default void setY(int value) {
        setLocal(27, value);
    }

    default int z() {
        return local(28);
    }

    default void setZ(int value) {
        setLocal(28, value);
    }

    default int graph() {
        return local(29);
    }

    default void setGraph(int value) {
        setLocal(29, value);
    }

    default int flags() {
        return local(30);
    }

    default void setFlags(int value) {
        setLocal(30, value);
    }

    default int size() {
        return local(31);
    }

    default void setSize(int value) {
        setLocal(31, value);
    }

    default int angle() {
        return local(32);
    }

    default void setAngle(int value) {
        setLocal(32, value);
    }

    default int region() {
        return local(33);
    }

    default void setRegion(int value) {
        setLocal(33, value);
    }

    default int file() {
        return local(34);
    }

    default void setFile(int value) {
        setLocal(34, value);
    }

    default int xgraph() {
        return local(35);
    }

    default void setXgraph(int value) {
        setLocal(35, value);
    }

    default int height() {
        return local(36);
    }

    default void setHeight(int value) {
        setLocal(36, value);
    }

    default int cnumber() {
        return local(37);
    }

    default void setCnumber(int value) {
        setLocal(37, value);
    }

    default int resolution() {
        return local(38);
    }

    default void setResolution(int value) {
        setLocal(38, value);
    }
}

package trece.vm.core.state;

/** A part of the console that a save state holds. States are saved and loaded between frames. */
public interface Stateful {
    int FIRST_VERSION = 1;

    /**
     * The version of the layout that {@link #save} writes. Raise it whenever that layout changes, and keep {@link #load}
     * reading every earlier one. Only the object that is registered in {@link StateSections} is asked, so its number
     * also covers the parts that it saves.
     */
    default int stateVersion() {
        return FIRST_VERSION;
    }

    /** Writes everything that can affect a later frame. Caches that can be rebuilt stay out. */
    void save(StateWriter out);

    /** Replaces the whole current state with one that {@link #save} wrote, in the layout of {@link StateReader#version}. */
    void load(StateReader in);
}

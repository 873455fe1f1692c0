package trece.vm.core.state;

/** A part of the console that a save state holds. States are taken and loaded between frames. */
public interface Stateful {
    /** Writes everything that can affect a later frame. Caches that can be rebuilt stay out. */
    void save(StateWriter out);

    /** Reads back what {@link #save} wrote, replacing the present state whatever it is. */
    void load(StateReader in);
}

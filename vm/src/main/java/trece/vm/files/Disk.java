package trece.vm.files;

import trece.vm.host.Folders;
import trece.vm.host.Host;
import trece.vm.state.StateReader;
import trece.vm.state.StateWriter;
import trece.vm.state.Stateful;

/** The files that a cartridge can reach, under DIV's names. */
public final class Disk implements Stateful {
    public Disk(Folders folders, Host host) {}

    /** Searches with all four forms of the name and reads the file whole; null if there is none. */
    public byte @org.jspecify.annotations.Nullable [] load(String name) {
        return null;
    }

    /** For an error message: the name, where it was looked for, and a near match. */
    public String explainMissing(String name) {
        return name;
    }

    /** Replaces a file in the save folder, atomically; returns false, after a warning, if it cannot. */
    public boolean store(String name, byte[] contents) {
        return false;
    }

    @Override
    public void save(StateWriter out) {}

    @Override
    public void load(StateReader in) {}
}

package trece.vm.library;

import trece.vm.bus.Bus;
import trece.vm.state.StateReader;
import trece.vm.state.StateWriter;
import trece.vm.state.Stateful;
import trece.vm.video.Video;

/** The built-ins that are not about processes, pictures or sound. */
public final class Library implements Stateful {
    public Library(Bus bus, Video video, int seed) {}

    @Override
    public void save(StateWriter out) {}

    @Override
    public void load(StateReader in) {}
}

package trece.vm.video;

import trece.vm.bus.Bus;
import trece.vm.host.Picture;
import trece.vm.input.Controls;
import trece.vm.state.StateReader;
import trece.vm.state.StateWriter;
import trece.vm.state.Stateful;

/** Everything that is seen. */
public final class Video implements Stateful {
    public Video(Bus bus, Controls controls) {}

    /** Paints every layer, once all processes have run. */
    public void paint() {}

    /** Ends a frame: steps the fade and shows the screen. */
    public void present() {}

    public Picture picture() {
        return new Picture() {
            @Override
            public int width() {
                return 320;
            }

            @Override
            public int height() {
                return 200;
            }

            @Override
            public byte[] pixels() {
                return new byte[64000];
            }

            @Override
            public byte[] palette() {
                return new byte[768];
            }
        };
    }

    @Override
    public void save(StateWriter out) {}

    @Override
    public void load(StateReader in) {}
}

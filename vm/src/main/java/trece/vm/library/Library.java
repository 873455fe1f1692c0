package trece.vm.library;

import trece.vm.builtin.Builtins;
import trece.vm.bus.Bus;
import trece.vm.library.file.Directories;
import trece.vm.library.file.Encoding;
import trece.vm.library.file.Streams;
import trece.vm.library.file.Transfers;
import trece.vm.library.heap.Heap;
import trece.vm.library.math.Arithmetic;
import trece.vm.library.math.Dice;
import trece.vm.library.math.Geometry;
import trece.vm.library.math.Trigonometry;
import trece.vm.library.path.Paths;
import trece.vm.library.text.StringEditing;
import trece.vm.library.text.StringReading;
import trece.vm.state.StateReader;
import trece.vm.state.StateWriter;
import trece.vm.state.Stateful;
import trece.vm.video.Video;

/** The built-ins that are not about processes, pictures or sound. */
public final class Library implements Stateful {
    @Builtins("Mathematics")
    final Dice dice;

    @Builtins("Mathematics")
    final Arithmetic arithmetic = new Arithmetic();

    @Builtins("Mathematics")
    final Trigonometry trigonometry;

    @Builtins("Angles and distances")
    final Geometry geometry;

    @Builtins("Strings")
    final StringReading stringReading;

    @Builtins("Strings")
    final StringEditing stringEditing;

    @Builtins("Memory")
    final Heap heap;

    @Builtins("Memory")
    final Sorting sorting;

    @Builtins("Files")
    final Transfers transfers;

    @Builtins("Files")
    final Streams streams;

    @Builtins("Files")
    final Directories directories;

    @Builtins("Encoding and compression")
    final Encoding encoding;

    @Builtins("Paths")
    final Paths paths;

    @Builtins("The rest of the PC")
    final AbsentHardware absentHardware = new AbsentHardware();

    @Builtins("Mode 8")
    final Mode8 mode8;

    public Library(Bus bus, Video video, int seed) {
        dice = new Dice(seed, bus.watchdog());
        trigonometry = new Trigonometry(bus.faults());
        geometry = new Geometry(bus);
        stringReading = new StringReading(bus);
        stringEditing = new StringEditing(bus);
        heap = new Heap(bus);
        sorting = new Sorting(bus, dice.generator());
        transfers = new Transfers(bus, heap);
        streams = new Streams(bus, heap);
        directories = new Directories(bus);
        encoding = new Encoding(bus, heap);
        paths = new Paths(bus, video, heap);
        mode8 = new Mode8(bus.faults());
    }

    @Override
    public void save(StateWriter out) {
        dice.generator().save(out);
        heap.save(out);
        streams.save(out);
    }

    @Override
    public void load(StateReader in) {
        dice.generator().load(in);
        heap.load(in);
        streams.load(in);
    }
}

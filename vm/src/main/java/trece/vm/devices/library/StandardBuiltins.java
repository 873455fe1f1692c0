package trece.vm.devices.library;

import trece.vm.core.MachineContext;
import trece.vm.core.builtin.BuiltinGroup;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.library.file.CryptBuiltins;
import trece.vm.devices.library.file.DirectoryBuiltins;
import trece.vm.devices.library.file.FileHandleBuiltins;
import trece.vm.devices.library.file.LoadSaveBuiltins;
import trece.vm.devices.library.heap.Heap;
import trece.vm.devices.library.math.GeometryBuiltins;
import trece.vm.devices.library.math.IntegerBuiltins;
import trece.vm.devices.library.math.RandomBuiltins;
import trece.vm.devices.library.math.TrigonometryBuiltins;
import trece.vm.devices.library.path.PathfindingBuiltins;
import trece.vm.devices.library.text.StringEditBuiltins;
import trece.vm.devices.library.text.StringQueryBuiltins;
import trece.vm.devices.video.VideoDevice;

/** The standard library: the built-ins for mathematics, strings, memory, files and path finding. */
public final class StandardBuiltins implements Stateful {
    @BuiltinGroup("Mathematics")
    final RandomBuiltins random;

    @BuiltinGroup("Mathematics")
    final IntegerBuiltins arithmetic = new IntegerBuiltins();

    @BuiltinGroup("Mathematics")
    final TrigonometryBuiltins trigonometry;

    @BuiltinGroup("Angles and distances")
    final GeometryBuiltins geometry;

    @BuiltinGroup("Strings")
    final StringQueryBuiltins stringQueries;

    @BuiltinGroup("Strings")
    final StringEditBuiltins stringEdits;

    @BuiltinGroup("Memory")
    final Heap heap;

    @BuiltinGroup("Memory")
    final SortBuiltins sorting;

    @BuiltinGroup("Files")
    final LoadSaveBuiltins loadSave;

    @BuiltinGroup("Files")
    final FileHandleBuiltins fileHandles;

    @BuiltinGroup("Files")
    final DirectoryBuiltins directories;

    @BuiltinGroup("Encoding and compression")
    final CryptBuiltins crypt;

    @BuiltinGroup("Paths")
    final PathfindingBuiltins pathfinding;

    @BuiltinGroup("The rest of the PC")
    final AbsentHardwareBuiltins absentHardware = new AbsentHardwareBuiltins();

    public StandardBuiltins(MachineContext context, VideoDevice video, int seed) {
        random = new RandomBuiltins(seed, context.watchdog());
        trigonometry = new TrigonometryBuiltins(context.faults());
        geometry = new GeometryBuiltins(context, video.mode8());
        stringQueries = new StringQueryBuiltins(context);
        stringEdits = new StringEditBuiltins(context);
        heap = new Heap(context);
        sorting = new SortBuiltins(context, random.generator());
        loadSave = new LoadSaveBuiltins(context, heap);
        fileHandles = new FileHandleBuiltins(context, heap);
        directories = new DirectoryBuiltins(context);
        crypt = new CryptBuiltins(context, heap);
        pathfinding = new PathfindingBuiltins(context, video, heap);
    }

    @Override
    public void save(StateWriter out) {
        random.generator().save(out);
        heap.save(out);
        fileHandles.save(out);
    }

    @Override
    public void load(StateReader in) {
        random.generator().load(in);
        heap.load(in);
        fileHandles.load(in);
    }
}

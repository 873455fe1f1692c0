package trece.vm;

import trece.vm.core.MachineContext;
import trece.vm.core.builtin.BuiltinGroup;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.files.VirtualDisk;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Memory;
import trece.vm.core.memory.MemoryMap;
import trece.vm.core.memory.TemporaryStrings;
import trece.vm.core.process.ProcessBuiltins;
import trece.vm.core.process.ProgramBuiltins;
import trece.vm.core.process.Scheduler;
import trece.vm.core.process.ThinkerList;
import trece.vm.core.state.StateSections;
import trece.vm.core.text.Cp850;
import trece.vm.devices.input.InputDevices;
import trece.vm.devices.library.StandardBuiltins;
import trece.vm.devices.operator.OperatorBuiltins;
import trece.vm.devices.sound.SoundDevice;
import trece.vm.devices.time.Clock;
import trece.vm.devices.video.VideoDevice;
import trece.vm.host.Host;

/** The devices of one console, wired together. {@link Console} drives them, and modules are attached to them. */
public final class Machine {
    private final Cartridge cartridge;
    private final ModuleSystem modules;
    private final CodeRunner runner;
    private final MachineContext context;
    private final Scheduler scheduler;
    private final StateSections stateSections;

    @BuiltinGroup("Processes")
    final ProcessBuiltins processes;

    @BuiltinGroup("The program")
    final ProgramBuiltins program;

    @BuiltinGroup("Time")
    private final Clock clock;

    @BuiltinGroup("Input")
    private final InputDevices controls;

    @BuiltinGroup("Video")
    private final VideoDevice video;

    @BuiltinGroup("Sound")
    private final SoundDevice sound;

    @BuiltinGroup("Library")
    private final StandardBuiltins library;

    @BuiltinGroup
    final OperatorBuiltins operators;

    Machine(Cartridge cartridge, ConsoleSetup setup, Host host, ModuleSystem modules) {
        this.cartridge = cartridge;
        this.modules = modules;
        runner = new CodeRunner(cartridge, this, modules);
        FaultHandler faults = new FaultHandler(
                host, setup.ignoreErrors() || cartridge.program().ignoresErrors(), runner::callers);
        Memory memory = new Memory(cartridge.memoryMap(modules.hasModules()), faults);
        loadProgram(memory);
        Watchdog watchdog = new Watchdog(faults, host, () -> memory.get(Global.MAX_PROCESS_TIME));
        ThinkerList thinkers = new ThinkerList(
                ProcessTypeFactory.typesOf(cartridge.program()),
                cartridge.program().locals().toArray(),
                memory,
                faults,
                modules);
        VirtualDisk disk = new VirtualDisk(setup.folders(), cartridge.packFile(), host);
        context = new MachineContext(
                memory, new TemporaryStrings(memory), faults, watchdog, thinkers, disk, modules, host);

        scheduler = new Scheduler(memory, thinkers, runner, faults, watchdog, modules);
        processes = new ProcessBuiltins(memory, thinkers, scheduler.calls(), watchdog, modules);
        program = new ProgramBuiltins(memory, faults, watchdog, host);
        clock = new Clock(memory);
        controls = new InputDevices(context);
        video = new VideoDevice(context, controls);
        sound = new SoundDevice(context, setup.vorbis());
        library = new StandardBuiltins(context, video, setup.seed());
        operators = new OperatorBuiltins(context);
        stateSections = registerStateSections();
    }

    public Cartridge cartridge() {
        return cartridge;
    }

    public MachineContext context() {
        return context;
    }

    public Scheduler scheduler() {
        return scheduler;
    }

    public Clock clock() {
        return clock;
    }

    public InputDevices controls() {
        return controls;
    }

    public VideoDevice video() {
        return video;
    }

    public SoundDevice sound() {
        return sound;
    }

    public StandardBuiltins library() {
        return library;
    }

    CodeRunner runner() {
        return runner;
    }

    StateSections stateSections() {
        return stateSections;
    }

    /** State files hold these names. A device that release 1.0 did not have is added with {@code addOptional}. */
    private StateSections registerStateSections() {
        return new StateSections()
                .add("memory", context.memory())
                .add("temporaries", context.temporaries())
                .add("faults", context.faults())
                .add("processes", scheduler)
                .add("disk", context.disk())
                .addOptional("packfile", context.disk().packed())
                .add("clock", clock)
                .add("controls", controls)
                .add("video", video)
                .add("sound", sound)
                .add("library", library)
                .addOptional("mode8", video.mode8())
                .add("modules", modules);
    }

    private void loadProgram(Memory memory) {
        cartridge.program().data().copyTo(memory.cells(), 0);
        String path = cartridge.text().name();
        byte[] name = Cp850.encode(path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1));
        int address = memory.map().programName();
        memory.writeBytes(address, 0, name, Math.min(name.length, MemoryMap.PROGRAM_NAME_CELLS * 4 - 1));
        memory.set(Global.ARGV, address);
    }
}

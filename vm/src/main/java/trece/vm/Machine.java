package trece.vm;

import java.util.LinkedHashMap;
import java.util.Map;
import trece.vm.builtin.Builtins;
import trece.vm.bus.Bus;
import trece.vm.fault.Faults;
import trece.vm.fault.Watchdog;
import trece.vm.files.Disk;
import trece.vm.host.Host;
import trece.vm.input.Controls;
import trece.vm.library.Library;
import trece.vm.memory.Cp850;
import trece.vm.memory.Global;
import trece.vm.memory.Memory;
import trece.vm.memory.MemoryMap;
import trece.vm.memory.Temporaries;
import trece.vm.operator.Operators;
import trece.vm.process.ProcessBuiltins;
import trece.vm.process.ProgramBuiltins;
import trece.vm.process.Scheduler;
import trece.vm.process.ThinkerList;
import trece.vm.sound.Sound;
import trece.vm.state.Stateful;
import trece.vm.time.Clock;
import trece.vm.video.Video;

/** The devices of one console, wired together. {@link Console} drives them, and modules are attached to them. */
public final class Machine {
    private final Cartridge cartridge;
    private final Extension extension;
    private final Processor processor;
    private final Bus bus;
    private final Scheduler scheduler;

    @Builtins("Processes")
    final ProcessBuiltins processes;

    @Builtins("The program")
    final ProgramBuiltins program;

    @Builtins("Time")
    private final Clock clock;

    @Builtins("Input")
    private final Controls controls;

    @Builtins("Video")
    private final Video video;

    @Builtins("Sound")
    private final Sound sound;

    @Builtins("Library")
    private final Library library;

    @Builtins
    final Operators operators;

    Machine(Cartridge cartridge, Setup setup, Host host, Extension extension) {
        this.cartridge = cartridge;
        this.extension = extension;
        processor = new Processor(cartridge, this, extension);
        Faults faults =
                new Faults(host, setup.ignoreErrors() || cartridge.program().ignoresErrors(), processor::callers);
        Memory memory = new Memory(cartridge.memoryMap(extension.hasModules()), faults);
        loadProgram(memory);
        Watchdog watchdog = new Watchdog(faults, host, () -> memory.cells()[Global.MAX_PROCESS_TIME]);
        ThinkerList thinkers = new ThinkerList(cartridge.program(), memory, faults, extension);
        Disk disk = new Disk(setup.folders(), host);
        bus = new Bus(memory, new Temporaries(memory), faults, watchdog, thinkers, disk, extension, host);

        scheduler = new Scheduler(memory, thinkers, processor, faults, watchdog, extension);
        processes = new ProcessBuiltins(memory, thinkers, scheduler.calls(), watchdog, extension);
        program = new ProgramBuiltins(memory, faults, watchdog, host);
        clock = new Clock(memory);
        controls = new Controls(bus);
        video = new Video(bus, controls);
        sound = new Sound(bus);
        library = new Library(bus, video, setup.seed());
        operators = new Operators(bus);
    }

    public Cartridge cartridge() {
        return cartridge;
    }

    public Bus bus() {
        return bus;
    }

    public Scheduler scheduler() {
        return scheduler;
    }

    public Clock clock() {
        return clock;
    }

    public Controls controls() {
        return controls;
    }

    public Video video() {
        return video;
    }

    public Sound sound() {
        return sound;
    }

    public Library library() {
        return library;
    }

    Processor processor() {
        return processor;
    }

    /** The sections of a snapshot, by names that state files hold, in the order in which they must be loaded. */
    Map<String, Stateful> sections() {
        Map<String, Stateful> sections = new LinkedHashMap<>();
        sections.put("memory", bus.memory());
        sections.put("temporaries", bus.temporaries());
        sections.put("faults", bus.faults());
        sections.put("processes", scheduler);
        sections.put("disk", bus.disk());
        sections.put("clock", clock);
        sections.put("controls", controls);
        sections.put("video", video);
        sections.put("sound", sound);
        sections.put("library", library);
        sections.put("modules", extension);
        return sections;
    }

    private void loadProgram(Memory memory) {
        cartridge.program().data().copyTo(memory.cells(), 0);
        String path = cartridge.source().name();
        byte[] name = Cp850.encode(path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1));
        memory.writeBytes(MemoryMap.PROGRAM_NAME, 0, name, Math.min(name.length, MemoryMap.PROGRAM_NAME_CELLS * 4 - 1));
        memory.write(Global.ARGV, MemoryMap.PROGRAM_NAME);
    }
}

package trece.loader.x86.service;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntSupplier;
import trece.loader.x86.cpu.Cpu;
import trece.loader.x86.cpu.X86Fault;
import trece.loader.x86.memory.AddressSpace;
import trece.vm.core.fault.FuelMeter;
import trece.vm.core.files.DosName;
import trece.vm.core.files.VirtualDisk;
import trece.vm.core.text.Cp850;
import trece.vm.devices.time.Clock;

/**
 * The functions of {@code int 21h} that Watcom's C library uses, chosen by AH. Success clears the carry flag; failure
 * sets it and puts the error in EAX. Names are at EDX, and handles in BX.
 */
public final class DosCalls implements Runnable {
    private static final int FUEL_PER_CALL = 100;

    /** The date is always Tuesday 1 January 1980, so that runs are reproducible. */
    private static final int YEAR = 1980, MONTH_AND_DAY = 0x0101, TUESDAY = 2;

    /** What function 44h says of a handle. */
    private static final int DEVICE = 0x80, FILE_ON_DRIVE_C = 2;

    private final Cpu cpu;
    private final AddressSpace memory;
    private final DosFiles files;
    private final VirtualDisk disk;
    private final Clock clock;
    private final FuelMeter watchdog;

    /** Each gives 0 or more for success, or an error as {@link DosFiles} does. */
    private final Map<Integer, IntSupplier> functions = new HashMap<>();

    public DosCalls(Cpu cpu, AddressSpace memory, DosFiles files, VirtualDisk disk, Clock clock, FuelMeter watchdog) {
        this.cpu = cpu;
        this.memory = memory;
        this.files = files;
        this.disk = disk;
        this.clock = clock;
        this.watchdog = watchdog;
    }

    private void defineFunctions() {
        functions.put(0x2A, this::getDate);
        functions.put(0x2C, this::getTime);
        functions.put(0x39, this::makeFolder);
        functions.put(0x3B, () -> 0); // chdir: names are still taken from the same folders
        functions.put(0x3C, () -> inEax(files.open(nameAt(cpu.edx), "w+")));
        functions.put(0x3D, () -> inEax(files.open(nameAt(cpu.edx), (al() & 3) == 0 ? "r" : "r+")));
        functions.put(0x3E, () -> files.close(handle()));
        functions.put(0x3F, () -> inEax(files.read(handle(), memory, cpu.edx, cpu.ecx)));
        functions.put(0x40, () -> inEax(files.write(handle(), memory, cpu.edx, cpu.ecx)));
        functions.put(0x41, this::delete);
        functions.put(0x42, this::seek);
        functions.put(0x44, this::getDeviceInformation);
        functions.put(0x48, () -> DosFiles.NO_MEMORY); // allocate
        functions.put(0x4A, () -> DosFiles.NO_MEMORY); // resize
        functions.put(0x56, this::rename);
        functions.put(0x68, () -> files.commit(handle()));
        functions.put(0xED, () -> inAl(0)); // the library's test for a DOS extender
    }

    @Override
    public void run() {
        // Most DLLs never call DOS, and so do not pay for the table at start-up.
        if (functions.isEmpty()) {
            defineFunctions();
        }
        watchdog.charge(FUEL_PER_CALL);
        int number = cpu.eax >> 8 & 0xFF;
        IntSupplier function = functions.get(number);
        if (function == null) {
            throw new X86Fault("called DOS function %02Xh, which is not supported".formatted(number));
        }
        int result = function.getAsInt();
        cpu.cf = result < 0 ? 1 : 0;
        if (result < 0) {
            cpu.eax = -result;
        }
    }

    private int getDate() {
        cpu.ecx = withWord(cpu.ecx, YEAR);
        cpu.edx = withWord(cpu.edx, MONTH_AND_DAY);
        return inAl(TUESDAY);
    }

    private int getTime() {
        int hundredths = clock.hundredths();
        int seconds = hundredths / 100;
        cpu.ecx = withWord(cpu.ecx, (seconds / 3600 % 24) << 8 | (seconds / 60 % 60));
        cpu.edx = withWord(cpu.edx, (seconds % 60) << 8 | (hundredths % 100));
        return 0;
    }

    private int makeFolder() {
        watchdog.charge(DosFiles.FUEL_PER_SEARCH);
        disk.makeFolder(nameAt(cpu.edx));
        return 0;
    }

    private int delete() {
        String name = nameAt(cpu.edx);
        int result = requireSaved(name);
        if (result == 0) {
            disk.remove(name);
        }
        return result;
    }

    private int rename() {
        String name = nameAt(cpu.edx);
        String newName = nameAt(cpu.edi);
        int result = requireSaved(name);
        if (result < 0) {
            return result;
        }
        byte[] contents = disk.read(DosName.parse(name));
        if (contents == null || disk.isSaved(newName) || !disk.store(newName, contents)) {
            return DosFiles.REFUSED;
        }
        disk.remove(name);
        watchdog.charge(contents.length);
        return 0;
    }

    /** Only a file in the save folder can be deleted or renamed. */
    private int requireSaved(String name) {
        watchdog.charge(DosFiles.FUEL_PER_SEARCH);
        return disk.isSaved(name) ? 0 : disk.open(name, false) != null ? DosFiles.REFUSED : DosFiles.NO_FILE;
    }

    private int seek() {
        int position = files.seek(handle(), al(), cpu.ecx << 16 | (cpu.edx & 0xFFFF));
        if (position >= 0) {
            cpu.eax = withWord(cpu.eax, position);
            cpu.edx = withWord(cpu.edx, position >> 16);
        }
        return position;
    }

    private int getDeviceInformation() {
        if (al() != 0 || !files.isOpen(handle())) {
            return al() != 0 ? DosFiles.BAD_FUNCTION : DosFiles.BAD_HANDLE;
        }
        cpu.edx = withWord(cpu.edx, handle() < DosFiles.FIRST_FILE ? DEVICE : FILE_ON_DRIVE_C);
        return 0;
    }

    private String nameAt(int address) {
        return Cp850.decode(memory.readText(address));
    }

    private int handle() {
        return cpu.ebx & 0xFFFF;
    }

    private int al() {
        return cpu.eax & 0xFF;
    }

    private int inEax(int result) {
        cpu.eax = result;
        return result;
    }

    private int inAl(int result) {
        cpu.eax = (cpu.eax & ~0xFF) | result;
        return result;
    }

    private static int withWord(int register, int word) {
        return (register & ~0xFFFF) | (word & 0xFFFF);
    }
}

package trece.vm.devices.library.file;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.files.DosName;
import trece.vm.core.files.VirtualDisk;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Memory;
import trece.vm.core.text.Cp850;

/** The built-ins that list, create and remove files and folders. The cartridge's folders appear as one drive C. */
public final class DirectoryBuiltins {
    public static final int DRIVE_C = 3;

    private static final int SUBDIR = 16;
    private static final int MAX_LISTED = 1024;
    private static final int CELLS_PER_NAME = 4;
    private static final int FUEL_PER_ENTRY = 2_000;

    // The fields of fileinfo. A string's cells follow its header.
    private static final int FULL_PATH = 1;
    private static final int DRIVE = 65;
    private static final int DIR = 67;
    private static final int NAME = 132;
    private static final int EXT = 136;
    private static final int SIZE = 138;
    private static final int DAY = SIZE + 1;
    private static final int ATTRIB = SIZE + 7;
    private static final int MAX_PATH = 255;

    /**
     * Day, month, year, hour, minute and second: a DOS date of all zeros, so that runs do not depend on the host's
     * dates.
     */
    private static final int[] DATE = {0, 0, 1980, 0, 0, 0};

    private final Memory memory;
    private final int[] cells;
    private final int fileInfo;
    private final VirtualDisk disk;
    private final UnitSize units;
    private final IoCost ioCost;

    public DirectoryBuiltins(MachineContext context) {
        memory = context.memory();
        cells = memory.cells();
        fileInfo = memory.address(Global.FILEINFO);
        disk = context.disk();
        units = new UnitSize(memory);
        ioCost = new IoCost(context.watchdog());
    }

    @Builtin(
            name = "get_dirinfo",
            doc = "Lists the files that match a mask in dirinfo, with folders if attributes has _subdir."
                    + " Returns how many.",
            origin = DIV2,
            returnsCount = true)
    public int getDirInfo(int mask, int attributes) {
        List<byte[]> names = listNames(memory.name(mask), (attributes & SUBDIR) != 0);
        int count = Math.min(names.size(), MAX_LISTED);
        int dirInfo = memory.address(Global.DIRINFO);
        cells[dirInfo] = count;
        Arrays.fill(cells, dirInfo + 1, fileInfo, 0);
        for (int i = 0; i < count; i++) {
            int address = memory.map().directoryNames() + i * CELLS_PER_NAME;
            memory.writeString(address, names.get(i));
            cells[dirInfo + 1 + i] = address;
        }
        return count;
    }

    private List<byte[]> listNames(String mask, boolean withFolders) {
        List<VirtualDisk.Entry> entries = disk.list(mask);
        ioCost.charge((long) entries.size() * FUEL_PER_ENTRY);
        List<byte[]> names = new ArrayList<>();
        for (VirtualDisk.Entry entry : entries) {
            byte[] name = upperCase(entry.name().last());
            if (name.length < CELLS_PER_NAME * Integer.BYTES && (withFolders || !entry.isFolder())) {
                names.add(name);
            }
        }
        names.sort(Arrays::compareUnsigned);
        return names;
    }

    @Builtin(
            name = "get_fileinfo",
            doc = "Describes a file or folder in fileinfo and returns 1, or returns 0 if there is none.",
            origin = DIV2,
            returnsText = true)
    public int getFileInfo(int name) {
        ioCost.charge(0);
        VirtualDisk.Entry entry = disk.entry(memory.name(name));
        if (entry == null) {
            return 0;
        }
        DosName path = entry.name();
        String dir = path.parts().size() > 1 ? "\\" + path.parent() + "\\" : "\\";
        store(fileInfo + FULL_PATH, "C:" + dir + path.last(), MAX_PATH);
        store(fileInfo + DIR, dir, MAX_PATH);
        store(fileInfo + NAME, path.stem(), 8);
        store(fileInfo + EXT, path.last().substring(path.stem().length()), 4);
        cells[fileInfo + DRIVE] = DRIVE_C;
        cells[fileInfo + SIZE] = units.fromBytes(entry.size());
        System.arraycopy(DATE, 0, cells, fileInfo + DAY, DATE.length);
        cells[fileInfo + ATTRIB] = entry.isFolder() ? SUBDIR : 0;
        return 1;
    }

    @Builtin(name = "mkdir", doc = "Creates a folder, and any missing parents, in the save folder.", origin = DIV2)
    public int mkdir(int name) {
        String folder = memory.name(name);
        if (folder.endsWith("\\")) {
            memory.writeByte(name, folder.length() - 1, 0);
        }
        ioCost.charge(0);
        disk.makeFolder(folder);
        return 0;
    }

    @Builtin(
            name = "remove",
            doc = "Deletes the files and empty folders that match a mask from the save folder.",
            origin = DIV2)
    public int remove(int mask) {
        ioCost.charge(0);
        disk.remove(memory.name(mask));
        return 0;
    }

    private void store(int field, String text, int capacity) {
        memory.writeString(field, upperCase(text.substring(0, Math.min(text.length(), capacity))));
    }

    /** Upper-cases one character at a time, so that the name keeps its length and still matches its file. */
    private static byte[] upperCase(String name) {
        char[] letters = name.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = Character.toUpperCase(letters[i]);
        }
        return Cp850.encode(new String(letters));
    }
}

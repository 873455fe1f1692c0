package trece.app.io;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.WString;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Windows' equivalent of an inode number, which the JDK does not give: its {@code fileKey()} is null there. */
public final class WindowsFileId {
    private static final int NO_ACCESS = 0;
    private static final int FILE_SHARE_ALL = 7;
    private static final int OPEN_EXISTING = 3;

    /** Needed to open a folder. */
    private static final int FILE_FLAG_BACKUP_SEMANTICS = 0x0200_0000;

    private static final Pointer INVALID_HANDLE =
            Pointer.createConstant(Native.POINTER_SIZE == Long.BYTES ? -1L : 0xFFFF_FFFFL);

    // BY_HANDLE_FILE_INFORMATION, as an array of 32-bit fields.
    private static final int FIELD_COUNT = 13;
    private static final int VOLUME_SERIAL_NUMBER = 7;
    private static final int FILE_INDEX_HIGH = 11;
    private static final int FILE_INDEX_LOW = 12;

    private static final Kernel32 KERNEL32 = Native.load("kernel32", Kernel32.class);

    private interface Kernel32 extends Library {
        Pointer CreateFileW(
                WString path,
                int access,
                int sharing,
                @Nullable Pointer security,
                int disposition,
                int flags,
                @Nullable Pointer template);

        boolean GetFileInformationByHandle(Pointer handle, int[] information);

        void CloseHandle(Pointer handle);
    }

    private WindowsFileId() {}

    /** The volume and index of a file or folder, which a rename keeps; empty if it cannot be opened. */
    public static String of(Path file) {
        WString name = new WString(file.toAbsolutePath().toString());
        Pointer handle = KERNEL32.CreateFileW(
                name, NO_ACCESS, FILE_SHARE_ALL, null, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, null);
        if (handle.equals(INVALID_HANDLE)) {
            return "";
        }
        int[] fields = new int[FIELD_COUNT];
        boolean known = KERNEL32.GetFileInformationByHandle(handle, fields);
        KERNEL32.CloseHandle(handle);
        return known
                ? "%08x-%08x%08x"
                        .formatted(fields[VOLUME_SERIAL_NUMBER], fields[FILE_INDEX_HIGH], fields[FILE_INDEX_LOW])
                : "";
    }
}

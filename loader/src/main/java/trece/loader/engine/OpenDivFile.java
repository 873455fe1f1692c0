package trece.loader.engine;

import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import trece.div.DivFile;
import trece.loader.state.Codec;
import trece.vm.core.files.OpenFile;
import trece.vm.core.files.VirtualDisk;
import trece.vm.core.state.StateWriter;

/** A file of the console's disk, opened by {@code div_fopen}. */
public final class OpenDivFile implements DivFile {
    /** As in C. Files are always binary, so a {@code b} changes nothing. */
    private static final Pattern MODE = Pattern.compile("[rwa][b+]{0,2}");

    private @Nullable OpenFile file;

    private OpenDivFile(@Nullable OpenFile file) {
        this.file = file;
    }

    static @Nullable OpenDivFile open(VirtualDisk disk, String name, String mode) {
        if (!MODE.matcher(mode).matches()) {
            throw new IllegalArgumentException(
                    "div_fopen's mode is r, w or a, and then + to both read and write, not \"" + mode + "\"");
        }
        OpenFile file = disk.open(name, mode);
        return file == null ? null : new OpenDivFile(file);
    }

    /** Saves a file that a module keeps open, with its position. */
    public static Codec<OpenDivFile> codec(VirtualDisk disk) {
        return Codec.of(
                "DivFile",
                OpenDivFile.class,
                (out, file) -> file.save(out),
                in -> new OpenDivFile(in.getBoolean() ? disk.reopen(in) : null));
    }

    @Override
    public int length() {
        return (int) file().size();
    }

    @Override
    public int position() {
        return (int) file().position();
    }

    @Override
    public void seek(int position) {
        file().seek(Math.max(0, Math.min(position, length())));
    }

    @Override
    public int read(byte[] into, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, into.length);
        byte[] bytes = file().read(count);
        System.arraycopy(bytes, 0, into, offset, bytes.length);
        return bytes.length;
    }

    @Override
    public byte[] readAll() {
        return file().read(Math.max(0, length() - position()));
    }

    @Override
    public boolean write(byte[] bytes, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        return file().write(Arrays.copyOfRange(bytes, offset, offset + count));
    }

    void close() {
        file().flush();
        file = null;
    }

    private OpenFile file() {
        if (file == null) {
            throw new IllegalStateException("the file has been closed");
        }
        return file;
    }

    private void save(StateWriter out) {
        out.putBoolean(file != null);
        if (file != null) {
            file.save(out);
        }
    }
}

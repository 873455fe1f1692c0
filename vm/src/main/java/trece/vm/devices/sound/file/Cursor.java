package trece.vm.devices.sound.file;

/** Reads a part of a file byte by byte. After the end of the part come zeros. */
final class Cursor {
    private final FileBytes file;
    private final long end;
    private long position;

    Cursor(FileBytes file, long start, long end) {
        this.file = file;
        this.end = end;
        position = start;
    }

    long position() {
        return position;
    }

    int next() {
        return position < end ? file.u8(position++) : 0;
    }
}

package trece.vm.library.file;

import trece.vm.fault.Watchdog;

/** What file functions charge the watchdog, so that a loop of them without FRAME is stopped in seconds too. */
final class DiskTime {
    private static final int NANOS_PER_VISIT = 20_000;
    private static final int MAX_CHARGE = 1 << 30;

    private final Watchdog watchdog;

    DiskTime(Watchdog watchdog) {
        this.watchdog = watchdog;
    }

    /** For finding or writing one file, and moving so many bytes. */
    void visit(long bytes) {
        copy(NANOS_PER_VISIT + bytes);
    }

    void copy(long bytes) {
        watchdog.charge((int) Math.min(bytes, MAX_CHARGE));
    }
}

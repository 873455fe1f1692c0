package trece.vm.devices.library.file;

import trece.vm.core.fault.Watchdog;

/** What file functions charge the watchdog, so that a loop of them without FRAME is stopped in seconds too. */
final class IoCost {
    private static final int NANOS_PER_VISIT = 20_000;
    private static final int MAX_CHARGE = 1 << 30;

    private final Watchdog watchdog;

    IoCost(Watchdog watchdog) {
        this.watchdog = watchdog;
    }

    /** For finding or writing one file, and moving so many bytes. */
    void charge(long bytes) {
        copy(NANOS_PER_VISIT + bytes);
    }

    void copy(long bytes) {
        watchdog.charge((int) Math.min(bytes, MAX_CHARGE));
    }
}

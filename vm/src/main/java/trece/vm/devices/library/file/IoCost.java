package trece.vm.devices.library.file;

import trece.vm.core.fault.Watchdog;

/** Charges fuel for file operations, so that the watchdog also stops a loop of them without FRAME within seconds. */
final class IoCost {
    private static final int FUEL_PER_OPEN = 20_000;
    private static final int MAX_CHARGE = 1 << 30;

    private final Watchdog watchdog;

    IoCost(Watchdog watchdog) {
        this.watchdog = watchdog;
    }

    /** Charges for opening one file and transferring {@code bytes}. */
    void charge(long bytes) {
        chargeTransfer(FUEL_PER_OPEN + bytes);
    }

    void chargeTransfer(long bytes) {
        watchdog.charge((int) Math.min(bytes, MAX_CHARGE));
    }
}

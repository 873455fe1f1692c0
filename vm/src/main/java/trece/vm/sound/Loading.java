package trece.vm.sound;

import java.util.function.Consumer;
import trece.vm.bus.Bus;
import trece.vm.fault.DivError;
import trece.vm.sound.file.BadSoundException;

/** Takes a file from the disk to a shelf, as {@code load_pcm} and {@code load_song} do. */
record Loading(Bus bus, Shelf<?> shelf, DivError failure, Consumer<byte[]> fileRead) {
    private static final int NO_CODE = -1;
    private static final int NANOSECONDS_TO_OPEN = 20_000;
    private static final int NANOSECONDS_A_BYTE = 2;

    /** Returns the file's code, or -1. */
    int load(int nameAddress, boolean loops) {
        if (shelf.isFull()) {
            return NO_CODE;
        }
        String name = bus.memory().name(nameAddress);
        bus.watchdog().charge(NANOSECONDS_TO_OPEN);
        byte[] file = bus.disk().load(name);
        if (file == null) {
            bus.faults().raise(failure, bus.disk().explainMissing(name));
            return NO_CODE;
        }
        bus.watchdog().charge(Math.min(file.length, Shelf.MAX_BYTES) * NANOSECONDS_A_BYTE);
        Source original = Source.naming(name, file);
        fileRead.accept(file);
        try {
            return shelf.add(file, original, loops, warning -> bus.host().warn(name + ": " + warning));
        } catch (BadSoundException e) {
            bus.faults().raise(failure, name + ": " + e.getMessage());
            return NO_CODE;
        }
    }
}

package trece.vm.devices.sound;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import trece.vm.core.MachineContext;
import trece.vm.core.fault.DivError;
import trece.vm.devices.sound.file.BadSoundException;

/** Loads a file from the disk into a bank, for {@code load_pcm} and {@code load_song}. */
record SoundLoader(MachineContext context, SoundBank<?> bank, DivError failure, Consumer<byte[]> fileRead) {
    private static final int NO_CODE = -1;
    private static final int FUEL_PER_OPEN = 20_000;
    private static final int FUEL_PER_BYTE = 2;

    /** Returns the file's code, or -1. {@code search} gives the name under which to load the one at the address. */
    int load(int nameAddress, UnaryOperator<String> search, boolean loops) {
        if (bank.isFull()) {
            return NO_CODE;
        }
        String name = search.apply(context.memory().name(nameAddress));
        context.watchdog().charge(FUEL_PER_OPEN);
        byte[] file = context.disk().loadAsset(name, context.faults(), failure);
        if (file == null) {
            return NO_CODE;
        }
        context.watchdog().charge(Math.min(file.length, SoundBank.MAX_BYTES) * FUEL_PER_BYTE);
        SoundFileRef original = SoundFileRef.byName(name, file);
        fileRead.accept(file);
        try {
            int code = bank.add(file, original, loops, warning -> context.host().warn(name + ": " + warning));
            bank.setName(code, name);
            return code;
        } catch (BadSoundException e) {
            context.faults().raise(failure, name + ": " + e.getMessage());
            return NO_CODE;
        }
    }
}

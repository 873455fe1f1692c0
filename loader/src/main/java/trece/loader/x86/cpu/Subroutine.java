package trece.loader.x86.cpu;

import org.jspecify.annotations.Nullable;

/** What can be called at an address: a translated function, or a service of the console. */
public interface Subroutine {
    /** Takes the registers from the {@link Cpu}, and leaves them there, with the next address to run in EIP. */
    void run();

    /** Finds what lies at an address. */
    interface Table {
        /** Null if there is no code at the address. */
        @Nullable
        Subroutine at(int address);
    }
}

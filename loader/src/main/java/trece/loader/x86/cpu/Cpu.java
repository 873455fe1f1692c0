package trece.loader.x86.cpu;

import java.util.Arrays;

/**
 * The registers of the processor. A translated method keeps the general registers and the flags in local variables, and
 * copies them here around calls and when it returns.
 *
 * <p>An x86 {@code call} is a JVM call that also pushes the return address on the x86 stack. A {@code ret}, like any
 * jump that leaves a function, sets {@link #eip} and returns. If that is not the address that the caller pushed, the
 * caller runs the code there, and so on until it is. Tail calls therefore do not grow the JVM's stack.
 */
public final class Cpu {
    /** Each level takes a few JVM frames, which must fit in the console thread's stack. */
    public static final int MAX_CALL_DEPTH = 4096;

    /** The return address of a call from the console. There is no memory at it. */
    public static final int CONSOLE_ADDRESS = 0x0010_0000;

    /** {@code int 21h} is a call of this address. */
    public static final int DOS_ADDRESS = CONSOLE_ADDRESS + 1;

    /** ES, CS, SS, DS, FS and GS. */
    private static final int SEGMENT_REGISTERS = 6;

    private static final int FLAT_SELECTOR = 0x170;

    public int eax, ecx, edx, ebx, esp, ebp, esi, edi, eip;

    /** 0 or 1. */
    public int cf;

    // The other flags are kept as the values that they derive from, which is cheaper than working them out.

    /** The flag is set if the low byte has an even number of ones. */
    public int pf;

    /** The flag is bit 4. */
    public int af;

    /** The flag is set if this is 0. */
    public int zf;

    /** The flag is the sign. */
    public int sf, of;

    public final X87 x87 = new X87();

    private final Subroutine.Table code;
    private final int[] segments = new int[SEGMENT_REGISTERS];
    private int direction;
    private int depth;

    /** The instruction that last set {@link #eip}, for the message if there is no code there. */
    private int lastJump;

    /** Unwinds the JVM's stack when nested code returns straight to the console, as it does after {@code longjmp}. */
    private static final class ReturnedToConsole extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    public Cpu(Subroutine.Table code) {
        this.code = code;
    }

    /** Puts every register in the same state, so that nothing passes from one call of the console to the next. */
    public void reset() {
        eax = ecx = edx = ebx = esp = ebp = esi = edi = eip = 0;
        cf = af = sf = of = 0;
        pf = zf = 1;
        direction = 1;
        depth = 0;
        lastJump = 0;
        Arrays.fill(segments, FLAT_SELECTOR);
        x87.reset();
    }

    /** Runs the code at an address until it returns to {@link #CONSOLE_ADDRESS}, which the caller has pushed. */
    public void callFromConsole(int target) {
        try {
            call(target, CONSOLE_ADDRESS);
        } catch (ReturnedToConsole returned) {
            depth = 0;
        }
    }

    /** An indirect call, after its return address was pushed. */
    public void call(int target, int returnAddress) {
        beginCall();
        Subroutine callee = code.at(target);
        if (callee == null) {
            throw new X86Fault("called address " + X86Fault.hex(target) + ", where there is no code");
        }
        callee.run();
        endCall(returnAddress);
    }

    public void beginCall() {
        if (++depth > MAX_CALL_DEPTH) {
            throw new X86Fault("nests its calls too deep");
        }
    }

    public void endCall(int returnAddress) {
        if (eip != returnAddress) {
            runUntil(returnAddress);
        }
        depth--;
    }

    private void runUntil(int returnAddress) {
        while (eip != returnAddress) {
            if (eip == CONSOLE_ADDRESS) {
                throw new ReturnedToConsole();
            }
            Subroutine next = code.at(eip);
            if (next == null) {
                throw new X86Fault("jumped to address " + X86Fault.hex(eip) + ", where there is no code", lastJump);
            }
            next.run();
        }
    }

    /** Checks the {@code ret} of a function that was copied into its caller. */
    public static void checkReturn(int popped, int pushed) {
        if (popped != pushed) {
            throw new X86Fault("returned to address " + X86Fault.hex(popped) + ", which no call had pushed");
        }
    }

    /** The instruction at {@code from} leaves its function for {@code target}. */
    public void leave(int target, int from) {
        eip = target;
        lastJump = from;
    }

    /** What string instructions multiply their step by: -1 if the direction flag is set, else 1. */
    public int direction() {
        return direction;
    }

    public void setDirection(int direction) {
        this.direction = direction;
    }

    public int segment(int number) {
        return segments[number];
    }

    public void setSegment(int number, int selector) {
        segments[number] = selector & 0xFFFF;
    }
}

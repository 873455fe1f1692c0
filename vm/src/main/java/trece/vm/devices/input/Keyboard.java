package trece.vm.devices.input;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Memory;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** The keys that are held, and the last one typed in this frame. */
public final class Keyboard implements Stateful {
    private final Memory memory;
    private final FaultHandler faults;
    private final byte[] held = new byte[KeyCodes.COUNT];

    /** The keys that {@code key} was asked about in this frame. Not part of a state: only the front end reads it. */
    private final boolean[] polled = new boolean[KeyCodes.COUNT];

    private int scanCode;
    private int ascii;

    Keyboard(Memory memory, FaultHandler faults) {
        this.memory = memory;
        this.faults = faults;
    }

    @Builtin(
            name = "key",
            doc = "Returns 1 while the key, such as _space, is down, else 0.",
            preservesMemory = true,
            pollsInput = true)
    public int key(int code) {
        if (!isCode(code)) {
            return faults.raise(DivError.BAD_KEY_CODE, Integer.toString(code));
        }
        polled[code] = true;
        return stateOf(code);
    }

    List<Integer> polledKeys() {
        return IntStream.range(0, polled.length)
                .filter(code -> polled[code])
                .boxed()
                .toList();
    }

    byte[] held() {
        return held;
    }

    boolean isDown(int code) {
        return held[code] != 0;
    }

    boolean anyDown() {
        for (byte key : held) {
            if (key != 0) {
                return true;
            }
        }
        return false;
    }

    void startFrame() {
        Arrays.fill(polled, false);
        scanCode = 0;
        ascii = 0;
    }

    void change(int code, boolean down) {
        if (!isCode(code)) {
            return;
        }
        held[code] = (byte) (down ? 1 : 0);
        if (down && !KeyCodes.isModifier(code)) {
            scanCode = code;
            ascii = KeyCodes.character(code, isDown(KeyCodes.LEFT_SHIFT) || isDown(KeyCodes.RIGHT_SHIFT));
        }
    }

    void type(int character) {
        ascii = character & 0xFF;
    }

    /**
     * Sets {@code scan_code}, {@code ascii} and {@code shift_status}, overwriting what the program assigned to them.
     */
    void publish() {
        memory.set(Global.SCAN_CODE, scanCode);
        memory.set(Global.ASCII, ascii);
        memory.set(
                Global.SHIFT_STATUS,
                stateOf(KeyCodes.RIGHT_SHIFT)
                        | stateOf(KeyCodes.LEFT_SHIFT) << 1
                        | stateOf(KeyCodes.CONTROL) << 2
                        | stateOf(KeyCodes.ALT) << 3);
    }

    private int stateOf(int code) {
        return isDown(code) ? 1 : 0;
    }

    private static boolean isCode(int code) {
        return code > 0 && code < KeyCodes.COUNT;
    }

    @Override
    public void save(StateWriter out) {
        out.putBytes(held);
        out.putInt(scanCode);
        out.putInt(ascii);
    }

    @Override
    public void load(StateReader in) {
        in.getBytes(held);
        scanCode = in.getInt(0, KeyCodes.COUNT - 1);
        ascii = in.getInt(0, 0xFF);
    }
}

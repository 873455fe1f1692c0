package trece.loader.x86;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import trece.loader.x86.cpu.X87;
import trece.loader.x86.ir.Slot;

/** One line of a file of vectors: an instruction, and the state of a real processor before and after it. */
record InstructionVector(String text, String hexBytes, List<String> before, List<String> after) {
    private static final int DATA_BYTES = 64;

    static InstructionVector parse(String line) {
        String[] columns = line.split("\t", -1);
        return new InstructionVector(
                columns[0] + " (" + columns[1] + ")",
                columns[1],
                List.of(columns[2].split(" ", -1)),
                List.of(columns[3].split(" ", -1)));
    }

    byte[] bytes() {
        return HexFormat.of().parseHex(hexBytes);
    }

    boolean faults() {
        return after.contains("fault");
    }

    /** Where control goes, if the instruction lies at {@link BareMachine#CODE}. */
    int nextAddress() {
        return value(after, "eip") == null ? BareMachine.CODE + bytes().length : hex(value(after, "eip"));
    }

    void setUp(BareMachine machine) {
        machine.setRegisters(registersBefore());
        machine.setEflags(hex(value(before, "f")));
        byte[] data = data(before, new byte[DATA_BYTES]);
        for (int i = 0; i < DATA_BYTES; i++) {
            machine.ram.write(BareMachine.DATA + i, 1, data[i]);
        }
        if (value(before, "cw") != null) {
            machine.cpu.x87.setControlWord(hex(value(before, "cw")));
        }
        double[] stack = stack(before);
        machine.cpu.x87.pop(-stack.length);
        for (int i = 0; i < stack.length; i++) {
            machine.cpu.x87.set(i, stack[i]);
        }
    }

    /** What differs from the state after. */
    List<String> differences(BareMachine machine) {
        List<String> differences = new ArrayList<>();
        int[] registers = registersBefore();
        for (int i = 0; i < registers.length; i++) {
            String name = Slot.CPU_FIELDS.get(i);
            String changed = value(after, name);
            compare(name, machine.registers()[i], changed == null ? registers[i] : hex(changed), differences);
        }
        compareMasked("f", machine.eflags(), differences);
        compareMasked("sw", machine.cpu.x87.statusWord(0), differences);
        byte[] data = data(after, data(before, new byte[DATA_BYTES]));
        for (int i = 0; i < DATA_BYTES; i++) {
            compare("memory", machine.ram.read(BareMachine.DATA + i, 1), data[i] & 0xFF, differences);
        }
        String controlWord = value(after, "cw") != null ? value(after, "cw") : value(before, "cw");
        if (controlWord != null) {
            compare("cw", machine.cpu.x87.controlWord(), hex(controlWord), differences);
        }
        compareStack(machine.cpu.x87, differences);
        return differences;
    }

    private void compareStack(X87 x87, List<String> differences) {
        double[] stack = stack(after);
        compare("top", x87.statusWord(0) >> 11 & 7, -stack.length & 7, differences);
        int ulps = value(after, "ulp") == null ? 0 : Integer.parseInt(value(after, "ulp"));
        for (int i = 0; i < stack.length; i++) {
            long distance = Double.doubleToLongBits(x87.get(i)) - Double.doubleToLongBits(stack[i]);
            if (distance > ulps || distance < -ulps) {
                differences.add("st(" + i + ") is " + x87.get(i) + ", not " + stack[i]);
            }
        }
    }

    private void compareMasked(String name, int actual, List<String> differences) {
        if (value(after, name) != null) {
            String[] valueAndMask = value(after, name).split("/", -1);
            compare(name, actual & hex(valueAndMask[1]), hex(valueAndMask[0]) & hex(valueAndMask[1]), differences);
        }
    }

    private static void compare(String name, int actual, int expected, List<String> differences) {
        if (actual != expected) {
            differences.add("%s is %x, not %x".formatted(name, actual, expected));
        }
    }

    private int[] registersBefore() {
        return Stream.of(value(before, "r").split(","))
                .mapToInt(InstructionVector::hex)
                .toArray();
    }

    private static byte[] data(List<String> state, byte[] data) {
        for (String item : state) {
            if (item.startsWith("m=")) {
                byte[] bytes = HexFormat.of().parseHex(item, item.indexOf(':') + 1, item.length());
                int address = hex(item.substring(2, item.indexOf(':')));
                System.arraycopy(bytes, 0, data, address - BareMachine.DATA, bytes.length);
            }
        }
        return data;
    }

    private static double[] stack(List<String> state) {
        String values = value(state, "st");
        return values == null || values.equals("-")
                ? new double[0]
                : Stream.of(values.split(","))
                        .mapToDouble(bits -> bits.equals("nan")
                                ? Double.NaN
                                : Double.longBitsToDouble(Long.parseUnsignedLong(bits, 16)))
                        .toArray();
    }

    private static String value(List<String> state, String name) {
        for (String item : state) {
            if (item.startsWith(name) && item.indexOf('=') == name.length()) {
                return item.substring(name.length() + 1);
            }
        }
        return null;
    }

    private static int hex(String digits) {
        return Integer.parseUnsignedInt(digits, 16);
    }
}

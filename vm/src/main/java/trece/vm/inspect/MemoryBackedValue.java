package trece.vm.inspect;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import trece.vm.compiler.bind.DataType;
import trece.vm.compiler.bind.DataType.Kind;
import trece.vm.compiler.bind.Variable;
import trece.vm.core.memory.Memory;
import trece.vm.core.text.Cp850;

/**
 * A {@link Value} that reads and writes the console's memory, interpreted as a {@link DataType}.
 *
 * @param index for a byte or a word, its index among those that start at {@code address}
 */
record MemoryBackedValue(Memory memory, String name, DataType dataType, boolean isPredefined, int address, int index)
        implements Value {
    static List<Value> of(List<Variable> variables, Memory memory, int base) {
        List<Value> values = new ArrayList<>();
        for (Variable variable : variables) {
            int address = base + variable.offset();
            values.add(
                    new MemoryBackedValue(memory, variable.name(), variable.type(), variable.predefined(), address, 0));
        }
        return values;
    }

    @Override
    public String type() {
        return dataType.describe();
    }

    private boolean isTable() {
        return !dataType.pointer() && !dataType.bounds().isEmpty() && !isString();
    }

    @Override
    public int childCount() {
        return isTable() ? (int) dataType.elementCount() : fields().size();
    }

    @Override
    public List<Value> children() {
        if (!isTable()) {
            return fields();
        }
        return new AbstractList<>() {
            @Override
            public Value get(int number) {
                return element(Objects.checkIndex(number, size()));
            }

            @Override
            public int size() {
                return childCount();
            }
        };
    }

    /** A struct's fields; for a table of records, those of the first. */
    List<Value> fields() {
        return dataType.is(Kind.STRUCT) ? of(dataType.structType().fields(), memory, address) : List.of();
    }

    MemoryBackedValue element(int number) {
        List<Integer> indexes = new ArrayList<>();
        int rest = number;
        for (int bound : dataType.bounds()) {
            indexes.add(rest % (bound + 1));
            rest /= bound + 1;
        }
        return elementFrom(address, number, indexes.toString());
    }

    /** Element {@code number} of what this pointer points to; IllegalArgumentException if that is outside memory. */
    MemoryBackedValue target(int number) {
        int start = get();
        MemoryBackedValue target = elementFrom(start, number, name + "[" + number + "]");
        int perCell = target.dataType.is(Kind.BYTE) ? 4 : 2;
        if (start == 0
                || !memory.contains(target.address + Math.floorDiv(target.index, perCell), target.dataType.cells())) {
            throw new IllegalArgumentException(name + " is " + start + ", so " + target.name + " is outside memory");
        }
        return target;
    }

    private MemoryBackedValue elementFrom(int start, int number, String name) {
        DataType one = new DataType(
                dataType.kind() == Kind.STRING ? Kind.BYTE : dataType.kind(), false, List.of(), dataType.struct());
        boolean packed = one.is(Kind.BYTE) || one.is(Kind.WORD);
        int cells = packed ? 0 : (int) one.cells();
        return new MemoryBackedValue(memory, name, one, isPredefined, start + number * cells, packed ? number : 0);
    }

    @Override
    public int get() {
        if (dataType.is(Kind.BYTE)) {
            return memory.readByte(address, index);
        } else if (dataType.is(Kind.WORD)) {
            return memory.readWord(address, index);
        }
        return isString() ? address : memory.read(address);
    }

    @Override
    public void set(int value) {
        if (isString()) {
            throw new IllegalArgumentException(name + " is a string, and takes a text");
        } else if (dataType.is(Kind.BYTE)) {
            memory.writeByte(address, index, value);
        } else if (dataType.is(Kind.WORD)) {
            memory.writeWord(address, index, value);
        } else {
            memory.write(address, value);
        }
    }

    @Override
    public boolean isString() {
        return dataType.is(Kind.STRING);
    }

    @Override
    public String text() {
        return isString() ? memory.name(address) : Integer.toString(get());
    }

    @Override
    public void setText(String text) {
        if (!isString()) {
            set(VariablePathReader.number(text));
            return;
        }
        byte[] characters = Cp850.encode(text);
        if (characters.length > dataType.elementCount()) {
            throw new IllegalArgumentException(name + " holds " + dataType.elementCount() + " characters at most");
        }
        memory.writeString(address, characters);
    }
}

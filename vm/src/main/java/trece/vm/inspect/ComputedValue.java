package trece.vm.inspect;

import java.util.List;

/** A value that is in no variable: the result of an operator, a literal or a constant. It cannot be changed. */
public record ComputedValue(String name, String type, int number, String text) implements Value {
    private static final String STRING = "STRING";

    static ComputedValue of(int number) {
        return new ComputedValue("", "INT", number, Integer.toString(number));
    }

    static ComputedValue of(String text) {
        return new ComputedValue("", STRING, 0, text);
    }

    @Override
    public boolean isPredefined() {
        return false;
    }

    @Override
    public int childCount() {
        return 0;
    }

    @Override
    public List<Value> children() {
        return List.of();
    }

    @Override
    public int get() {
        if (isString()) {
            throw new IllegalArgumentException("'" + text + "' is a string, not a number");
        }
        return number;
    }

    @Override
    public void set(int value) {
        throw new IllegalArgumentException(name + " is not a variable");
    }

    @Override
    public boolean isString() {
        return type.equals(STRING);
    }

    @Override
    public void setText(String newText) {
        set(0);
    }
}

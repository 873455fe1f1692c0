package trece.vm.host;

/** A key, mouse or gamepad event. A frame starts by taking the events since the last one, in order. */
public sealed interface InputEvent {
    /** A key went down or up; {@code code} is the value of its DIV constant. */
    record Key(int code, boolean down) implements InputEvent {}

    /** The key that just went down typed this code page 850 character, whatever the US layout has there. */
    record Typed(int character) implements InputEvent {}

    /** The mouse is at this pixel; {@code buttons} has 1 for left, 2 for right and 4 for middle. */
    record Mouse(int x, int y, int buttons) implements InputEvent {}

    /** The gamepad's whole state: a bit for each of four buttons, and four axes in -100..100. */
    record Pad(boolean connected, int buttons, int x, int y, int x2, int y2) implements InputEvent {}
}

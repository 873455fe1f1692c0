package trece.app.platform.pad;

import java.util.List;

/** A button, a trigger or one direction of a stick. Buttons have the names and places of an Xbox pad's. */
public enum PadControl {
    A("A"),
    B("B"),
    X("X"),
    Y("Y"),
    LB("LB"),
    RB("RB"),
    LT("LT"),
    RT("RT"),
    DPAD_UP("D-pad ↑"),
    DPAD_DOWN("D-pad ↓"),
    DPAD_LEFT("D-pad ←"),
    DPAD_RIGHT("D-pad →"),
    START("Start"),
    L3("L3"),
    R3("R3"),
    /** Back, Select or Share; also the Guide button. */
    SELECT("Select"),
    LEFT_UP("Left ↑"),
    LEFT_DOWN("Left ↓"),
    LEFT_LEFT("Left ←"),
    LEFT_RIGHT("Left →"),
    RIGHT_UP("Right ↑"),
    RIGHT_DOWN("Right ↓"),
    RIGHT_LEFT("Right ←"),
    RIGHT_RIGHT("Right →");

    /** Each of these three lists up, down, left and right. */
    public static final List<PadControl> DPAD = List.of(DPAD_UP, DPAD_DOWN, DPAD_LEFT, DPAD_RIGHT);

    public static final List<PadControl> LEFT_STICK = List.of(LEFT_UP, LEFT_DOWN, LEFT_LEFT, LEFT_RIGHT);
    public static final List<PadControl> RIGHT_STICK = List.of(RIGHT_UP, RIGHT_DOWN, RIGHT_LEFT, RIGHT_RIGHT);

    /** In the order of the joystick's four buttons. */
    public static final List<PadControl> FACE_BUTTONS = List.of(A, B, X, Y);

    private final String label;

    PadControl(String label) {
        this.label = label;
    }

    /** Whether it is one of the four buttons or the main stick of the console's joystick. */
    public boolean feedsJoystick() {
        return FACE_BUTTONS.contains(this) || DPAD.contains(this) || LEFT_STICK.contains(this);
    }

    public String label() {
        return label;
    }
}

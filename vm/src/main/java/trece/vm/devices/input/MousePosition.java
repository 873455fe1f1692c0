package trece.vm.devices.input;

/**
 * Where the mouse is, in pixels, as a front end needs to know it.
 *
 * @param movedByProgram whether the program moved it in the last frame, by assigning its position
 */
public record MousePosition(int x, int y, boolean movedByProgram) {}

package trece.vm.host;

/** Why a cartridge stopped. */
public sealed interface Ending {
    /** No process is left, or the player pressed Ctrl+Esc. */
    record Finished() implements Ending {}

    /** It called {@code exit(message, code)}. */
    record Exited(int code, String message) implements Ending {}

    record Failed(RuntimeFault fault) implements Ending {}

    /** The host gave a frame up. */
    record Interrupted() implements Ending {}
}

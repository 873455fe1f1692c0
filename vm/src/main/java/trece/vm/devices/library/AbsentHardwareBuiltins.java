package trece.vm.devices.library;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import trece.vm.core.builtin.Builtin;
import trece.vm.devices.library.file.DirectoryBuiltins;

/** The built-ins for hardware that a program cannot reach. Each does nothing and returns a fixed value. */
public final class AbsentHardwareBuiltins {
    /** Games turn their sound off when little memory is free. */
    private static final int FREE_KILOBYTES = 32_768;

    private static final int DISK_KILOBYTES = 1 << 20;
    private static final int NO_CONNECTION = -2;

    @Builtin(name = "system", doc = "Does nothing: a cartridge runs no commands.")
    public int system(int command) {
        return command;
    }

    @Builtin(name = "play_cd", doc = "Does nothing: there is no CD drive.")
    public int playCd(int track, int mode) {
        return track;
    }

    @Builtin(name = "stop_cd", doc = "Does nothing: there is no CD drive.")
    public int stopCd() {
        return 0;
    }

    @Builtin(name = "is_playing_cd", doc = "Returns 0: there is no CD drive.")
    public int isPlayingCd() {
        return 0;
    }

    @Builtin(name = "setdrive", doc = "Does nothing: there is only drive C.", origin = DIV2)
    public int setDrive(int drive) {
        return 0;
    }

    @Builtin(name = "getdrive", doc = "Returns 3, for drive C.", origin = DIV2)
    public int getDrive() {
        return DirectoryBuiltins.DRIVE_C;
    }

    @Builtin(
            name = "chdir",
            doc = "Does nothing, and returns 1: file names are still resolved in the same folders.",
            origin = DIV2)
    public int changeDirectory(int name) {
        return 1;
    }

    @Builtin(name = "disk_free", doc = "Returns 1048576, in kilobytes.", origin = DIV2)
    public int diskFree(int drive) {
        return DISK_KILOBYTES;
    }

    /** Games switch their sound off when this is small. */
    @Builtin(name = "memory_free", doc = "Returns 32768, in kilobytes, whatever is in use.", origin = DIV2)
    public int memoryFree() {
        return FREE_KILOBYTES;
    }

    @Builtin(name = "net_get_games", doc = "Returns 0: the network has no games.", origin = DIV2)
    public int netGetGames() {
        return 0;
    }

    @Builtin(name = "net_join_game", doc = "Returns -2, for no connection.", origin = DIV2)
    public int netJoinGame(int name, int address, int length) {
        return NO_CONNECTION;
    }
}

package trece.vm.devices.library;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;

/** The names of DIV 2's sector engine, so that a program which mentions them compiles and runs up to its first call. */
public final class Mode8Builtins {
    private static final String UNSUPPORTED = "Raises error 202: mode 8 is not supported.";

    private final FaultHandler faults;

    Mode8Builtins(FaultHandler faults) {
        this.faults = faults;
    }

    @Builtin(name = "load_wld", doc = UNSUPPORTED, origin = DIV2)
    public int loadWld(int name, int file) {
        return refuse("load_wld");
    }

    @Builtin(name = "start_mode8", doc = UNSUPPORTED, origin = DIV2)
    public int startMode8(int camera, int number, int region) {
        return refuse("start_mode8");
    }

    @Builtin(name = "stop_mode8", doc = UNSUPPORTED, origin = DIV2)
    public int stopMode8(int number) {
        return refuse("stop_mode8");
    }

    @Builtin(name = "go_to_flag", doc = UNSUPPORTED, origin = DIV2)
    public int goToFlag(int flag) {
        return refuse("go_to_flag");
    }

    @Builtin(name = "set_fog", doc = UNSUPPORTED, origin = DIV2)
    public int setFog(int near, int far) {
        return refuse("set_fog");
    }

    @Builtin(name = "set_env_color", doc = UNSUPPORTED, origin = DIV2)
    public int setEnvColor(int red, int green, int blue) {
        return refuse("set_env_color");
    }

    @Builtin(name = "get_point_m8", doc = UNSUPPORTED, origin = DIV2)
    public int getPointM8(int point, int xAddress, int yAddress) {
        return refuse("get_point_m8");
    }

    @Builtin(name = "set_point_m8", doc = UNSUPPORTED, origin = DIV2)
    public int setPointM8(int point, int x, int y) {
        return refuse("set_point_m8");
    }

    @Builtin(name = "get_sector_height", doc = UNSUPPORTED, origin = DIV2)
    public int getSectorHeight(int sector, int floorAddress, int ceilingAddress) {
        return refuse("get_sector_height");
    }

    @Builtin(name = "set_sector_height", doc = UNSUPPORTED, origin = DIV2)
    public int setSectorHeight(int sector, int floor, int ceiling) {
        return refuse("set_sector_height");
    }

    @Builtin(name = "get_sector_texture", doc = UNSUPPORTED, origin = DIV2)
    public int getSectorTexture(int sector, int floorAddress, int ceilingAddress, int lightAddress) {
        return refuse("get_sector_texture");
    }

    @Builtin(name = "set_sector_texture", doc = UNSUPPORTED, origin = DIV2)
    public int setSectorTexture(int sector, int floor, int ceiling, int light) {
        return refuse("set_sector_texture");
    }

    @Builtin(name = "get_wall_texture", doc = UNSUPPORTED, origin = DIV2)
    public int getWallTexture(int wall, int textureAddress, int lightAddress) {
        return refuse("get_wall_texture");
    }

    @Builtin(name = "set_wall_texture", doc = UNSUPPORTED, origin = DIV2)
    public int setWallTexture(int wall, int texture, int light) {
        return refuse("set_wall_texture");
    }

    private int refuse(String name) {
        return faults.raise(DivError.NO_MODE8, "the program called " + name);
    }
}

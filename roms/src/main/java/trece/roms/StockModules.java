package trece.roms;

import java.util.List;
import trece.loader.source.StockModule;

/** The modules that come with the console. Their sources are in {@code trece.roms.modules}. */
public final class StockModules {
    public static final List<StockModule> ALL = List.of();

    private StockModules() {}
}

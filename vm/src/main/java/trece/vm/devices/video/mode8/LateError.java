package trece.vm.devices.video.mode8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** An error that is raised only once the frame has been shown. Of several in one frame, DIV raises the last. */
final class LateError implements Stateful {
    private static final int NONE = 0;

    private final FaultHandler faults;
    private @Nullable DivError pending;
    private String detail = "";

    LateError(FaultHandler faults) {
        this.faults = faults;
    }

    void set(DivError error, String detail) {
        pending = error;
        this.detail = detail;
    }

    /** A game that ignores this error may have it in every frame, so the message is built only if it can be shown. */
    void setMissingGraphic(int file, int code) {
        DivError error = DivError.MODE8_GRAPHIC_MISSING;
        set(error, faults.isIgnored(error) ? "" : code + " in file " + file);
    }

    void raisePending() {
        DivError error = pending;
        if (error != null) {
            pending = null;
            faults.raise(error, detail);
        }
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(pending == null ? NONE : pending.number());
        out.putString(pending == null ? "" : detail);
    }

    @Override
    public void load(StateReader in) {
        int number = in.getInt();
        pending = Arrays.stream(DivError.values())
                .filter(error -> error.number() == number)
                .findFirst()
                .orElse(null);
        detail = in.getString();
    }
}

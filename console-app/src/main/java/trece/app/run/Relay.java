package trece.app.run;

import trece.vm.host.Host;
import trece.vm.host.RuntimeFault;

/** Stands between a console and its real host: feeds the outputs, and settles ignored errors with the timeline. */
final class Relay implements Host {
    private final Host host;
    private final Output outputs;
    private final Timeline timeline;
    private boolean muted;

    Relay(Host host, Output outputs, Timeline timeline) {
        this.host = host;
        this.outputs = outputs;
        this.timeline = timeline;
    }

    /** Frames that are played again, on the way back to a later one, have been seen and heard already. */
    void setMuted(boolean muted) {
        this.muted = muted;
    }

    @Override
    public void say(String text) {
        if (!muted) {
            outputs.say(text);
            host.say(text);
        }
    }

    @Override
    public void warn(String message) {
        if (!muted) {
            host.warn(message);
        }
    }

    @Override
    public boolean ignores(RuntimeFault fault) {
        boolean ignored = timeline.ignores(fault.number()) || host.ignores(fault);
        if (ignored) {
            timeline.noteIgnored(fault.number());
        }
        return ignored;
    }

    @Override
    public void debug(int line) {
        if (!muted) {
            host.debug(line);
        }
    }

    @Override
    public void trace(int line) {
        if (!muted) {
            host.trace(line);
        }
    }

    @Override
    public boolean interrupts() {
        return host.interrupts();
    }

    @Override
    public boolean listens() {
        return !muted && (outputs.listens() || host.listens());
    }

    @Override
    public void play(short[] samples, int frames) {
        outputs.play(samples, frames);
        if (host.listens()) {
            host.play(samples, frames);
        }
    }
}

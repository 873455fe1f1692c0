package trece.app.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import trece.app.io.UserError;
import trece.vm.host.Ending;
import trece.vm.host.Picture;

/** All the outputs of a run. One that fails is dropped and reported, and the others go on. */
final class RunOutputs implements RunOutput {
    private final List<RunOutput> all = new ArrayList<>();
    private final Consumer<UserError> failures;

    /** Modules start, and may speak, before any output can be added. */
    private final List<String> saidAtBoot = new ArrayList<>();

    private boolean booting = true;

    RunOutputs(Consumer<UserError> failures) {
        this.failures = failures;
    }

    void add(RunOutput output) {
        all.add(output);
        saidAtBoot.forEach(output::say);
    }

    void booted() {
        booting = false;
    }

    void remove(RunOutput output) {
        all.remove(output);
    }

    @Override
    public void say(String text) {
        if (booting) {
            saidAtBoot.add(text);
        }
        each(output -> output.say(text));
    }

    /** This and the methods for sound come in every frame, so they make no lambda and no iterator. */
    @Override
    public void frame(int number, Picture picture) {
        saidAtBoot.clear();
        for (int i = 0; i < all.size(); i++) {
            try {
                all.get(i).frame(number, picture);
            } catch (UserError e) {
                drop(all.get(i--), e);
            }
        }
    }

    @Override
    public boolean listens() {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).listens()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void play(short[] samples, int frames) {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).play(samples, frames);
        }
    }

    @Override
    public void ended(Ending ending) {
        each(output -> output.ended(ending));
    }

    @Override
    public void cutTo(int frame) {
        saidAtBoot.clear();
        each(output -> output.cutTo(frame));
    }

    @Override
    public void close() {
        while (!all.isEmpty()) {
            try {
                all.remove(0).close();
            } catch (UserError e) {
                failures.accept(e);
            }
        }
    }

    private void each(Consumer<RunOutput> event) {
        for (RunOutput output : List.copyOf(all)) {
            try {
                event.accept(output);
            } catch (UserError e) {
                drop(output, e);
            }
        }
    }

    private void drop(RunOutput output, UserError cause) {
        all.remove(output);
        try {
            output.close();
        } catch (UserError again) {
            cause.addSuppressed(again);
        }
        failures.accept(cause);
    }
}

package trece.app.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import trece.app.io.UserError;
import trece.vm.host.Ending;
import trece.vm.host.Picture;

/** Forwards events to all of a run's outputs. One that fails is closed and reported, and the others continue. */
final class RunOutputs implements RunOutput {
    private final List<RunOutput> outputs = new ArrayList<>();
    private final Consumer<UserError> failures;

    /** What modules say while the console boots, which is before any output can be added. */
    private final List<String> saidAtBoot = new ArrayList<>();

    private boolean booting = true;

    RunOutputs(Consumer<UserError> failures) {
        this.failures = failures;
    }

    void add(RunOutput output) {
        outputs.add(output);
        saidAtBoot.forEach(output::say);
    }

    void booted() {
        booting = false;
    }

    void remove(RunOutput output) {
        outputs.remove(output);
    }

    @Override
    public void say(String text) {
        if (booting) {
            saidAtBoot.add(text);
        }
        forEachOutput(output -> output.say(text));
    }

    /** This and the audio methods are called in every frame, so they allocate no lambda or iterator. */
    @Override
    public void frame(int number, Picture picture) {
        saidAtBoot.clear();
        for (int i = 0; i < outputs.size(); i++) {
            try {
                outputs.get(i).frame(number, picture);
            } catch (UserError e) {
                drop(outputs.get(i--), e);
            }
        }
    }

    @Override
    public boolean wantsAudio() {
        for (int i = 0; i < outputs.size(); i++) {
            if (outputs.get(i).wantsAudio()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void play(short[] samples, int frames) {
        for (int i = 0; i < outputs.size(); i++) {
            outputs.get(i).play(samples, frames);
        }
    }

    @Override
    public void ended(Ending ending) {
        forEachOutput(output -> output.ended(ending));
    }

    @Override
    public void truncateTo(int frame) {
        saidAtBoot.clear();
        forEachOutput(output -> output.truncateTo(frame));
    }

    @Override
    public void close() {
        while (!outputs.isEmpty()) {
            try {
                outputs.remove(0).close();
            } catch (UserError e) {
                failures.accept(e);
            }
        }
    }

    private void forEachOutput(Consumer<RunOutput> event) {
        for (RunOutput output : List.copyOf(outputs)) {
            try {
                event.accept(output);
            } catch (UserError e) {
                drop(output, e);
            }
        }
    }

    private void drop(RunOutput output, UserError cause) {
        outputs.remove(output);
        try {
            output.close();
        } catch (UserError closeFailure) {
            cause.addSuppressed(closeFailure);
        }
        failures.accept(cause);
    }
}

package trece.app.emulation;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trece.app.run.LenientFallbacks;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.ProgramTieBreaker;
import trece.app.storage.cart.ProgramTieBreaker.Candidate;
import trece.app.storage.game.ProgramChoices;

/** Picks among the programs of a folder or archive: the one that the player chose in this run, or else in the last. */
final class PlayerProgramChoice {
    private final RunRequest request;
    private final ProgramChoices choices;
    private List<Candidate> candidates = List.of();
    private @Nullable String answer;
    private boolean mayRecall;
    private boolean needsAnswer;

    PlayerProgramChoice(RunRequest request) {
        this.request = request;
        choices = new ProgramChoices(request.folders());
        mayRecall = !request.forget();
    }

    /** Opens the cartridge; empty if the player must first choose among the {@link #candidates}. */
    Optional<CartridgeFiles> open() {
        needsAnswer = false;
        CartridgeFiles cart = LenientFallbacks.openCartridge(request, this::choose);
        if (needsAnswer) {
            cart.close();
            return Optional.empty();
        }
        return Optional.of(cart);
    }

    private Optional<Candidate> choose(List<Candidate> found) {
        candidates = found;
        Optional<Candidate> known = Optional.ofNullable(answer)
                .flatMap(name -> ProgramTieBreaker.named(name, found))
                .or(() -> mayRecall ? choices.recall(request.cart(), found) : Optional.empty());
        needsAnswer = known.isEmpty() && found.size() > 1;
        return known.or(() -> ProgramTieBreaker.BEST_GUESS.choose(found));
    }

    /** Best guess first; empty if the usual rules found the program. */
    List<Candidate> candidates() {
        return candidates;
    }

    void answer(String program) {
        answer = program;
    }

    /** Call once the program has compiled, so that a choice that does not work is not made again. */
    void rememberAnswer() {
        if (answer != null) {
            choices.remember(request.cart(), candidates, answer);
            mayRecall = true;
        }
    }
}

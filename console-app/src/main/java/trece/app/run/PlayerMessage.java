package trece.app.run;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import trece.app.io.UserError;
import trece.vm.core.fault.DivError;
import trece.vm.core.files.DosName;
import trece.vm.core.files.MissingFileMessage;
import trece.vm.host.RuntimeFault;

/**
 * An error as the window shows it: first what happened and what to do, in a player's terms.
 *
 * @param details the report for the game's author, with the source line and paths; empty if it would add nothing
 */
public record PlayerMessage(String heading, String advice, String details) {
    private static final String ASK_AUTHOR = "Look for another version of the game, or send the details to its author.";

    /** The errors for a file that exists but cannot be used. */
    private static final Set<Integer> UNUSABLE_FILE = Stream.of(
                    DivError.NOT_A_PALETTE,
                    DivError.NOT_AN_FPG,
                    DivError.NOT_A_FONT,
                    DivError.NOT_A_MAP,
                    DivError.NOT_A_WORLD,
                    DivError.BAD_ANIMATION,
                    DivError.SOUND_NOT_LOADED,
                    DivError.SONG_NOT_LOADED,
                    DivError.DAMAGED_PACKED_FILE)
            .map(DivError::number)
            .collect(Collectors.toUnmodifiableSet());

    /** Describes a runtime error. With {@code canIgnore}, the advice mentions the Ignore button. */
    public static PlayerMessage ofFault(LoadedCartridge game, RuntimeFault fault, boolean canIgnore) {
        String details = game.formatFault(fault);
        String missing = MissingFileMessage.nameIn(fault.message())
                .map(name -> DosName.parse(name).last())
                .orElse("");
        String ignore = canIgnore ? " Ignore goes on without it, but the game may not look or play right." : "";
        if (!missing.isEmpty()) {
            String remedy = game.cart().isPacked()
                    ? "The game needs this file. Look for a complete copy of the game."
                    : "The game needs this file. Put it in the game's folder and start again, or look for a complete copy of the game.";
            return new PlayerMessage("This download lacks " + missing, remedy + ignore, details);
        }
        if (UNUSABLE_FILE.contains(fault.number())) {
            return new PlayerMessage(
                    "One of the game's files cannot be used",
                    "It is damaged, or in a format that DIV did not have. Try downloading the game again." + ignore,
                    details);
        }
        if (fault.number() == DivError.MODULE_LOAD_FAILED.number()
                || fault.number() == DivError.MODULE_FAILED.number()) {
            return ofModuleError(details);
        }
        String what = "Runtime error " + fault.number() + ": "
                + fault.message().lines().findFirst().orElse("") + ". ";
        return new PlayerMessage(
                "The game has a bug",
                what
                        + (canIgnore
                                ? "Such errors are often harmless, so try ignoring it."
                                : "It cannot go on from here, but you can rewind, load a slot or restart."),
                details);
    }

    public static PlayerMessage ofLoadFailure(CartridgeLoadException failure) {
        String details = String.valueOf(failure.getMessage());
        if (failure.line().isEmpty()) {
            return ofModuleError(details);
        }
        if (details.lines().count() == 1) {
            return new PlayerMessage("This cannot be played", details, "");
        }
        return new PlayerMessage(
                "This game's program has errors",
                "It is unfinished, lacks a part, or was written for another language than DIV 1 or DIV 2. "
                        + ASK_AUTHOR,
                details);
    }

    public static PlayerMessage ofException(Throwable failure) {
        if (failure instanceof UserError) {
            return new PlayerMessage("A file cannot be used", String.valueOf(failure.getMessage()), "");
        }
        return new PlayerMessage(
                "Trece itself failed",
                "This is a bug in Trece and not in the game. Please report it, with the details.",
                "Trece itself failed: " + failure);
    }

    private static PlayerMessage ofModuleError(String details) {
        return new PlayerMessage(
                "An extension of this game does not work",
                "The game uses a DLL or a module that is missing or has failed. " + ASK_AUTHOR,
                details);
    }

    /** The text for the terminal. */
    public String report() {
        return details.isEmpty() ? advice : details;
    }
}

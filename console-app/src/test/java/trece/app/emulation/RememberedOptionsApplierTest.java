package trece.app.emulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.app.io.UserFolders;
import trece.app.run.CartridgeLoadException;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartridgeFiles;

class RememberedOptionsApplierTest {
    @TempDir
    Path folder;

    @Test
    void aRootThatIsAwayForOneRunIsStillRemembered() throws Exception {
        Path program = Files.writeString(folder.resolve("game.prg"), "PROGRAM game; BEGIN END");
        Path root = Files.createDirectory(folder.resolve("disc"));
        RunRequest plain = RunRequest.windowed(program.toString(), UserFolders.under(folder.resolve("home")));
        play(plain.toBuilder().addRoots(List.of(root)).build());

        Files.delete(root);
        assertThat(play(plain).roots()).isEmpty();
        Files.createDirectory(root);
        assertThat(play(plain).roots()).containsExactly(root);
    }

    private static RunRequest play(RunRequest request) throws CartridgeLoadException {
        try (CartridgeFiles cart = CartridgeFiles.open(request.cart())) {
            RememberedOptionsApplier choices = new RememberedOptionsApplier(notice -> {});
            RunRequest loaded = choices.load(cart, request).request();
            choices.remember(loaded);
            return loaded;
        }
    }
}

package trece.roms;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BundledTest {
    @Test
    void everyCartridgeHasItsProgram() {
        assertThat(Bundled.all())
                .hasSize(3)
                .allSatisfy(cartridge -> assertThat(cartridge.folder().resolve(cartridge.name() + ".prg"))
                        .isRegularFile());
    }

    @Test
    void aNameIsFoundInAnyCase() {
        assertThat(Bundled.named("OCASO")).map(Bundled::name).contains("ocaso");
        assertThat(Bundled.named("../ocaso")).isEmpty();
    }
}

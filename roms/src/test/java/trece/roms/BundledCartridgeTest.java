package trece.roms;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BundledCartridgeTest {
    @Test
    void everyCartridgeHasItsProgram() {
        assertThat(BundledCartridge.all())
                .hasSize(4)
                .allSatisfy(cartridge -> assertThat(cartridge.folder().resolve(cartridge.name() + ".prg"))
                        .isRegularFile());
    }

    @Test
    void aNameIsFoundInAnyCase() {
        assertThat(BundledCartridge.named("OCASO")).map(BundledCartridge::name).contains("ocaso");
        assertThat(BundledCartridge.named("../ocaso")).isEmpty();
    }
}

package trece.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import trece.loader.image.Export;
import trece.loader.image.Import;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;
import trece.loader.patch.PatchedModule;
import trece.loader.patch.Patcher;
import trece.loader.pe.Dll;
import trece.loader.pe.DllReader;
import trece.loader.pe.DllWriter;

class DllProperties {
    private static final ModuleImage MODULE = sample();
    private static final byte[] FILE = DllWriter.write(MODULE);

    private static ModuleImage sample() {
        try {
            return TestModules.module("Shade", """
                    @DivImport static byte[] buffer; @DivImport static native int div_rand(int a, int b);
                    @ComExport static int shade_rows(int n) { try { while (n > 9) n = switch (n) { case 1, 2 -> 0; default -> n / 2; }; } finally { n++; } return n; }
                    @DivExport static void post_process_buffer() { Runnable r = () -> buffer[0] = 1; r.run(); }
                    @Hook(Dispatch.THINK) static void watch(Thinker t) {}""");
        } catch (IOException | ModuleException e) {
            throw new AssertionError(e);
        }
    }

    @Example
    void aBuiltModuleReadsBackAndBuildsAlike() throws ModuleException {
        ModuleImage read = ((Dll.Java) DllReader.read("shade.dll", FILE)).module();
        assertThat(read.exports())
                .extracting(Export::decorated)
                .containsExactly(
                        "before_think@hook(Ltrece/div/Thinker;)V", "post_process_buffer@fn()V", "shade_rows@com(I)I");
        assertThat(read.imports()).extracting(Import::decorated).containsExactly("buffer@var[B", "div_rand@fn(II)I");
        assertThat(DllWriter.write(read)).isEqualTo(FILE).isEqualTo(DllWriter.write(sample()));
    }

    @Example
    void tablesThatDoNotMatchTheClassesAreRefused() {
        ModuleImage forged = new ModuleImage("SHADE", MODULE.classes(), List.of(), MODULE.imports());
        assertThatThrownBy(() -> Patcher.patch(forged, false))
                .hasMessageContaining("its tables do not match its classes");
    }

    @Property(seed = "13", tries = 300)
    void aTruncatedFileIsRefusedByName(@ForAll @IntRange(max = 9999) int length) {
        assertRefused(Arrays.copyOf(FILE, length % FILE.length));
    }

    @Property(seed = "13", tries = 1000)
    void aChangedByteIsRefusedByName(
            @ForAll @IntRange(max = 9999) int at, @ForAll @IntRange(min = 1, max = 255) int change) {
        assertRefused(changed(FILE, at, change));
    }

    @Property(seed = "13", tries = 100)
    void anotherKindOfFileIsRefusedByName(@ForAll byte[] bytes) {
        assertRefused(bytes);
    }

    /** A jar has no checksum of ours, so its classes can hold anything. */
    @Property(seed = "13", tries = 600)
    void aDamagedClassIsPatchedOrRefusedButNeverCrashes(
            @ForAll @IntRange(max = 9999) int at, @ForAll @IntRange(min = 1, max = 255) int change) {
        try {
            PatchedModule patched = Patcher.patch(
                    ModuleImage.of("SHADE", List.of(changed(MODULE.classes().get("Shade"), at * 31, change))), false);
            assertThat(patched.classes()).hasSize(1);
        } catch (ModuleException e) {
            assertThat(e).hasMessageContaining("SHADE");
        }
    }

    private static byte[] changed(byte[] bytes, int at, int change) {
        byte[] copy = bytes.clone();
        copy[at % copy.length] ^= (byte) change;
        return copy;
    }

    private static void assertRefused(byte[] file) {
        assertThatThrownBy(() -> DllReader.read("SHADE.DLL", file))
                .isInstanceOf(ModuleException.class)
                .hasMessageStartingWith("SHADE.DLL ");
    }
}

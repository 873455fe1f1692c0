package trece.app.platform;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaFxRuntimeTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, amd64, linux",
        "Linux, aarch64, linux-aarch64",
        "Mac OS X, x86_64, mac",
        "Mac OS X, aarch64, mac-aarch64",
        "Windows 11, amd64, win",
        "Windows 11, aarch64,",
        "Windows 10, x86,",
        "Linux, riscv64,",
        "FreeBSD, amd64,"
    })
    void eachSystemGetsItsOwnNativeLibraries(String system, String processor, String classifier) {
        assertThat(JavaFxRuntime.classifier(system, processor)).isEqualTo(classifier);
    }
}

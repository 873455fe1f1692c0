package trece.app.tools.module;

import java.util.List;
import java.util.stream.Stream;
import trece.loader.ApiJar;
import trece.vm.host.Ending;
import trece.vm.host.InputEvent;
import trece.vm.host.Picture;
import trece.vm.host.RuntimeFault;

/**
 * The jar that modules and their tests compile against: {@code trece.div}, and {@code trece.testing} with its types.
 */
final class PublicApiJar {
    /** These are named, not referred to: they are in a layer above this one, and one of them needs AssertJ to load. */
    private static final List<String> TESTING =
            List.of("trece.testing.ConsoleAssert", "trece.testing.TestConsole", "trece.testing.TestSetup");

    private PublicApiJar() {}

    static byte[] bytes() {
        Stream<String> host = Stream.of(Ending.class, InputEvent.class, Picture.class, RuntimeFault.class)
                .flatMap(type -> Stream.of(type.getNestMembers()))
                .map(Class::getName);
        return ApiJar.bytes(Stream.concat(TESTING.stream(), host).sorted().toList());
    }
}

package trece.app.run.profile;

import org.jspecify.annotations.Nullable;

/**
 * What a console was doing at one moment.
 *
 * @param detail which built-in, module or layer of the picture it was
 * @param routine the process or function that it was doing it for
 */
record ProfileSample(
        Part part, @Nullable String detail, @Nullable String routine) {
    enum Part {
        PROGRAM("the program's own code"),
        BUILTINS("built-ins"),
        MODULES("modules"),
        PAINTING("painting"),
        SOUND("sound"),
        SCHEDULING("scheduling"),
        COMPILING("compiling");

        private final String title;

        Part(String title) {
            this.title = title;
        }

        String title() {
            return title;
        }
    }
}

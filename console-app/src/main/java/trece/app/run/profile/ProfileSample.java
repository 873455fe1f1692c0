package trece.app.run.profile;

import org.jspecify.annotations.Nullable;

/**
 * What a console was doing when it was sampled.
 *
 * @param detail the built-in, module or screen layer that was running
 * @param routine the process or function that called it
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

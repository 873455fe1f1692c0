package trece.app;

/**
 * The jar's entry point. It is the only class compiled for Java 8, so that an old JVM reports the version that Trece needs
 * instead of an {@link UnsupportedClassVersionError}.
 */
public final class JavaVersionCheck {
    private static final int REQUIRED_VERSION = 17;

    private JavaVersionCheck() {}

    public static void main(String[] args) {
        // Java 8 reports "1.8", and later versions a whole number.
        if (Double.parseDouble(System.getProperty("java.specification.version")) < REQUIRED_VERSION) {
            System.err.println("trece: Java " + REQUIRED_VERSION + " or later is needed, but this is Java "
                    + System.getProperty("java.version") + "; install a newer one, or set JAVA_HOME to its folder");
            System.exit(1);
        }
        Main.main(args);
    }
}

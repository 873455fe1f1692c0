package trece.loader.source;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import trece.div.Div;
import trece.loader.image.ModuleException;

/** Compiles a module's sources in memory, with the JDK's own compiler. */
final class SourceCompiler {
    private static final int MAX_ERRORS = 10;

    /**
     * Targets Java 17 on any JDK, so that a module loads on every console, and keeps line numbers for error messages.
     */
    private static final List<String> OPTIONS = List.of(
            "--release", "17", "-g", "-proc:none", "-implicit:none", "-sourcepath", "", "-XDstringConcat=inline");

    private SourceCompiler() {}

    /** Returns the class files, given each source's text by the name that errors show for it. */
    static List<byte[]> compile(String module, Map<String, String> sources) throws ModuleException {
        CompilationCache cache = CompilationCache.ofLauncher();
        if (cache == null) {
            return runJavac(module, sources);
        }
        StringBuilder input = new StringBuilder().append(Runtime.version()).append(OPTIONS);
        for (Map.Entry<String, String> source : sources.entrySet()) {
            input.append("\0" + source.getKey() + "\0" + source.getValue().length() + "\0")
                    .append(source.getValue());
        }
        List<byte[]> classes = cache.find(module, input.toString());
        if (classes == null) {
            classes = runJavac(module, sources);
            cache.store(module, input.toString(), classes);
        }
        return classes;
    }

    private static List<byte[]> runJavac(String module, Map<String, String> sources) throws ModuleException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new ModuleException(
                    "module " + module
                            + " is Java source, and this Java has no compiler: run Trece on a JDK, or use a DLL made by `trece module build`");
        }
        List<InMemorySource> units = sources.entrySet().stream()
                .map(source -> new InMemorySource(source.getKey(), source.getValue()))
                .toList();
        List<String> options = new ArrayList<>(OPTIONS);
        options.addAll(List.of("-classpath", locationOf(Div.class) + File.pathSeparator + locationOf(Nullable.class)));
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (InMemoryFileManager output =
                new InMemoryFileManager(javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8))) {
            if (!javac.getTask(new StringWriter(), output, diagnostics, options, null, units)
                    .call()) {
                throw new ModuleException("module " + module + " does not compile:" + describe(diagnostics));
            }
            return output.classes.stream()
                    .map(ByteArrayOutputStream::toByteArray)
                    .toList();
        } catch (IOException | RuntimeException e) {
            throw new ModuleException("module " + module + " cannot be compiled: " + e.getMessage(), e);
        }
    }

    private static String describe(DiagnosticCollector<JavaFileObject> diagnostics) {
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .limit(MAX_ERRORS)
                .map(diagnostic -> "\n" + diagnostic.toString().replace("\r", ""))
                .collect(Collectors.joining());
    }

    private static Path locationOf(Class<?> type) throws ModuleException {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        try {
            return Path.of(source.getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new ModuleException("the module API cannot be found at " + source.getLocation(), e);
        }
    }

    private static final class InMemorySource extends SimpleJavaFileObject {
        private final String name;
        private final String text;

        InMemorySource(String name, String text) {
            // javac takes the SourceFile attribute from the last segment of this URI.
            super(
                    URI.create("module:/"
                            + name.substring(name.lastIndexOf('/') + 1).replaceAll("[^\\w.-]", "_")),
                    Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** File names ignore case here, so {@code SHADE.JAVA} may hold the public class {@code Shade}. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && !simpleName.endsWith("-info");
        }
    }

    private static final class InMemoryFileManager extends ForwardingJavaFileManager<JavaFileManager> {
        private final List<ByteArrayOutputStream> classes = new ArrayList<>();

        InMemoryFileManager(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            classes.add(bytes);
            return new SimpleJavaFileObject(URI.create("class:/" + classes.size()), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return bytes;
                }
            };
        }
    }
}

package trece.app.tools.regress;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import trece.app.io.InputFiles;

/** Makes the names of tests unique. A CI server shows only the first of two tests with one name. */
final class TestNameDeduplicator {
    private TestNameDeduplicator() {}

    /** Tests that share a name are each named by their path from the nearest folder that holds them all. */
    static List<TestCase> makeUnique(Collection<TestCase> tests) {
        Map<String, Path> commonFolders = new HashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        for (TestCase test : tests) {
            commonFolders.merge(test.name(), folderOf(test), TestNameDeduplicator::commonAncestor);
            counts.merge(test.name(), 1, Integer::sum);
        }
        Set<String> used = new HashSet<>();
        List<TestCase> renamed = new ArrayList<>();
        for (TestCase test : tests) {
            String name = counts.getOrDefault(test.name(), 0) == 1
                    ? test.name()
                    : pathName(test, commonFolders.getOrDefault(test.name(), folderOf(test)));
            String unique = name;
            for (int number = 2; !used.add(unique); number++) {
                unique = name + " (" + number + ")";
            }
            renamed.add(test.withName(unique));
        }
        return renamed;
    }

    private static String pathName(TestCase test, Path top) {
        Path file = folderOf(test).resolve(InputFiles.stem(test.transcript()));
        return file.startsWith(top) ? InputFiles.name(top) + "/" + InputFiles.relativeName(top, file) : test.name();
    }

    private static Path folderOf(TestCase test) {
        return InputFiles.folderOf(test.transcript().toAbsolutePath().normalize());
    }

    private static Path commonAncestor(Path one, Path other) {
        Path ancestor = one;
        while (!other.startsWith(ancestor) && ancestor.getParent() != null) {
            ancestor = ancestor.getParent();
        }
        return ancestor;
    }
}

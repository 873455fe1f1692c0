package trece.app.tools.regress;

import static trece.app.tools.regress.MarkupEscaper.escape;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import trece.app.tools.regress.TestResult.Outcome;

/** The XML that build servers read test results from. */
final class JUnitReport {
    private JUnitReport() {}

    static String of(List<TestResult> results, Duration time) {
        StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml.append("<testsuite name=\"trece\" tests=\"%s\" failures=\"%s\" errors=\"%s\" skipped=\"0\" time=\"%s\">\n"
                .formatted(
                        results.size(), count(results, Outcome.FAILED), count(results, Outcome.BROKEN), seconds(time)));
        for (TestResult result : results) {
            String name = result.test().name();
            xml.append("  <testcase classname=\"%s\" name=\"%s\" time=\"%s\""
                    .formatted(escape(name.substring(0, name.indexOf('/'))), escape(name), seconds(result.time())));
            if (result.isBad()) {
                String element = result.outcome() == Outcome.FAILED ? "failure" : "error";
                xml.append(">\n    <%s message=\"%s\">%s</%s>\n  </testcase>\n"
                        .formatted(element, escape(result.summary()), escape(result.details()), element));
            } else {
                xml.append("/>\n");
            }
        }
        return xml.append("</testsuite>\n").toString();
    }

    static long count(List<TestResult> results, Outcome outcome) {
        return results.stream().filter(result -> result.outcome() == outcome).count();
    }

    private static String seconds(Duration time) {
        return String.format(Locale.ROOT, "%.3f", time.toMillis() / 1000.0);
    }
}

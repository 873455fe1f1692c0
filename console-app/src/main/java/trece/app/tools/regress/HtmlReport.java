package trece.app.tools.regress;

import static trece.app.tools.regress.HtmlEscaper.escape;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.app.capture.FrameCopy;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;
import trece.app.run.RunOutputFactory;

/** A self-contained HTML page that shows each failed test. */
final class HtmlReport {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
            <title>Trece test report</title>
            <style>
            body { margin: 24px 32px; background: #14161c; color: #e4e6ec; font: 16px/1.5 system-ui, sans-serif; }
            h1 { font-size: 24px; }
            h2 { margin: 0; font-size: 19px; color: #ff8b80; }
            section { margin: 20px 0; padding: 16px 20px; background: #1e212b; border-radius: 8px; }
            p { margin: 4px 0 12px; }
            pre { padding: 12px; overflow-x: auto; background: #14161c; border-radius: 4px; font-size: 14px; }
            .pictures { display: flex; }
            figure { width: 33%; margin: 0 12px 0 0; }
            figcaption { color: #a3a9b8; }
            img { width: 100%; image-rendering: pixelated; outline: 1px solid #3a3f4e; }
            .missing { padding: 16px; color: #a3a9b8; border: 1px dashed #3a3f4e; }
            </style>
            </head>
            <body>
            """;

    private static final String TITLE = "<title>Trece test report</title>";
    private static final String PAGE = "index.html";

    private HtmlReport() {}

    /**
     * Writes the page into a folder, and returns its path. Refuses to replace an {@code index.html} that is not a
     * report.
     */
    static Path write(Path folder, List<TestResult> results) {
        Path page = folder.resolve(PAGE);
        if (Files.isRegularFile(page) && !isReport(page)) {
            throw new UserError("cannot write " + page + ": that page is not a report; give --report another folder");
        }
        OutputFileWriter.write(page, of(results));
        return page;
    }

    /** Rewrites an earlier run's report, if there is one, so that it no longer shows failures that have been fixed. */
    static void refresh(Path folder, List<TestResult> results) {
        if (isReport(folder.resolve(PAGE))) {
            write(folder, results);
        }
    }

    private static boolean isReport(Path page) {
        try (InputStream in = Files.newInputStream(page)) {
            return new String(in.readNBytes(HEAD.length()), StandardCharsets.UTF_8).contains(TITLE);
        } catch (IOException absent) {
            return false;
        }
    }

    private static String of(List<TestResult> results) {
        List<TestResult> failures =
                results.stream().filter(TestResult::isFailure).toList();
        StringBuilder page = new StringBuilder(HEAD);
        page.append("<h1>" + failures.size() + " of " + results.size() + (results.size() == 1 ? " test" : " tests")
                + " failed</h1>\n");
        for (TestResult failure : failures) {
            page.append("<section>\n<h2>" + escape(failure.test().name()) + "</h2>\n");
            page.append("<p>" + escape(failure.summary()) + "</p>\n");
            FrameComparison pictures = failure.pictures();
            if (pictures != null && (pictures.expected() != null || pictures.actual() != null)) {
                page.append("<div class=\"pictures\">\n")
                        .append(figure("Expected", pictures.expected(), "No picture of this frame is stored."))
                        .append(figure("Actual", pictures.actual(), "This frame was not painted."))
                        .append(figure(
                                "Difference (red: pixel, yellow: palette)",
                                pictures.difference(),
                                "This needs two pictures of one size."))
                        .append("</div>\n");
            }
            if (!failure.details().isEmpty()) {
                page.append("<pre>" + escape(failure.details()) + "</pre>\n");
            }
            page.append("</section>\n");
        }
        return page.append("</body>\n</html>\n").toString();
    }

    private static String figure(String caption, @Nullable FrameCopy picture, String placeholder) {
        String body = picture == null
                ? "<p class=\"missing\">" + placeholder + "</p>"
                : "<img alt=\"" + caption + "\" src=\"data:image/png;base64,"
                        + Base64.getEncoder().encodeToString(RunOutputFactory.png(picture)) + "\">";
        return "<figure><figcaption>" + caption + "</figcaption>" + body + "</figure>\n";
    }
}

package trece.app.tools.regress;

import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import trece.app.tools.regress.TestResult.Outcome;
import trece.vm.core.text.ControlCharacters;

/** Formats test results as JUnit XML, which CI servers read. */
final class JUnitReport {
    private final XMLStreamWriter xml;

    private JUnitReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    static String format(List<TestResult> results, Duration time) {
        StringWriter text = new StringWriter();
        try {
            new JUnitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).writeSuite(results, time);
        } catch (XMLStreamException e) {
            throw new AssertionError("writing to a string cannot fail", e);
        }
        return text + "\n";
    }

    private void writeSuite(List<TestResult> results, Duration time) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeCharacters("\n");
        xml.writeStartElement("testsuite");
        attribute("name", "trece");
        attribute("tests", results.size());
        attribute("failures", Outcome.FAILED.countIn(results));
        attribute("errors", Outcome.ERROR.countIn(results));
        attribute("skipped", 0);
        attribute("time", seconds(time));
        for (TestResult result : results) {
            writeTestCase(result);
        }
        xml.writeCharacters("\n");
        xml.writeEndDocument();
        xml.close();
    }

    private void writeTestCase(TestResult result) throws XMLStreamException {
        String name = result.test().name();
        xml.writeCharacters("\n  ");
        xml.writeStartElement("testcase");
        attribute("classname", name.substring(0, name.lastIndexOf('/')));
        attribute("name", name);
        attribute("time", seconds(result.time()));
        if (result.isFailure()) {
            xml.writeStartElement(result.outcome() == Outcome.FAILED ? "failure" : "error");
            attribute("message", result.summary());
            xml.writeCharacters(ControlCharacters.escape(result.details()));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    /** XML cannot hold most control characters, even as entities, so they are replaced. */
    private void attribute(String name, Object value) throws XMLStreamException {
        xml.writeAttribute(name, ControlCharacters.escape(value.toString()));
    }

    private static String seconds(Duration time) {
        return String.format(Locale.ROOT, "%.3f", time.toMillis() / 1000.0);
    }
}

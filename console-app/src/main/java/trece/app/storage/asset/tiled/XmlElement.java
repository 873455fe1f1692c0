package trece.app.storage.asset.tiled;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import trece.app.io.InputFiles;
import trece.app.io.UserError;

/** An element of one of Tiled's XML files. A bad value throws an {@link IllegalArgumentException}. */
record XmlElement(Element element) {
    private static final int MAX_BYTES = 16 * InputFiles.MEGABYTE;
    private static final int MAX_DEPTH = 64;

    /** Reads a file whose root must be {@code tag}. No DTD or other external entity is opened. */
    static XmlElement read(Path file, String tag) {
        byte[] bytes = InputFiles.read(file, MAX_BYTES);
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            factory.setAttribute("jdk.xml.maxElementDepth", MAX_DEPTH);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            XmlElement root = new XmlElement(
                    builder.parse(new ByteArrayInputStream(bytes)).getDocumentElement());
            if (!root.tag().equals(tag)) {
                throw new UserError("cannot read " + file + ": it is not a Tiled " + tag);
            }
            return root;
        } catch (SAXException | IOException e) {
            String line = e instanceof SAXParseException parse ? "line " + parse.getLineNumber() + ": " : "";
            throw new UserError(
                    "cannot read " + file + " as XML; save it from Tiled as TMX or TSX (" + line + e.getMessage() + ")",
                    e);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    String tag() {
        return element.getTagName();
    }

    List<XmlElement> children() {
        List<XmlElement> children = new ArrayList<>();
        for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child) {
                children.add(new XmlElement(child));
            }
        }
        return children;
    }

    List<XmlElement> children(String tag) {
        return children().stream().filter(child -> child.tag().equals(tag)).toList();
    }

    Optional<XmlElement> child(String tag) {
        return children(tag).stream().findFirst();
    }

    String text() {
        return element.getTextContent().strip();
    }

    boolean has(String attribute) {
        return element.hasAttribute(attribute);
    }

    /** An attribute, or the empty string. */
    String get(String attribute) {
        return element.getAttribute(attribute);
    }

    /** Tiled calls it {@code class} in version 1.9, and {@code type} before and after. */
    String className() {
        return get(has("class") ? "class" : "type").strip();
    }

    double number(String attribute, double otherwise) {
        try {
            return has(attribute) ? Double.parseDouble(get(attribute)) : otherwise;
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(
                    "the " + attribute + " of a " + tag() + " is '" + get(attribute) + "', which is not a number", e);
        }
    }

    /** A whole number in {@code min..max}. */
    int integer(String attribute, int otherwise, int min, int max) {
        double value = number(attribute, otherwise);
        if (value != Math.rint(value) || value < min || value > max) {
            throw new IllegalArgumentException(
                    "the " + attribute + " of a " + tag() + " must be " + min + " to " + max);
        }
        return (int) value;
    }

    /** The {@code gid} attribute with its flags, or 0. */
    int globalId() {
        return (int) (long) number("gid", 0);
    }
}

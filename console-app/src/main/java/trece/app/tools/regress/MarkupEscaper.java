package trece.app.tools.regress;

import trece.vm.core.text.ControlCharacters;

/** Keeps a cartridge's text from being taken for HTML or XML. */
final class MarkupEscaper {
    private MarkupEscaper() {}

    /** Safe between tags and in a quoted attribute. XML cannot hold most control characters, even escaped. */
    static String escape(String text) {
        return ControlCharacters.escape(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }
}

package trece.app.tools.regress;

import trece.vm.core.text.ControlCharacters;

/** Escapes text for HTML. */
final class HtmlEscaper {
    private HtmlEscaper() {}

    /** The result is safe between tags and in a quoted attribute. */
    static String escape(String text) {
        return ControlCharacters.escape(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }
}

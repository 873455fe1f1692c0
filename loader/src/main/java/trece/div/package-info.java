/**
 * All that an extension module sees of the console. A module is one or more classes whose static members carry
 * {@link trece.div.DivImport}, {@link trece.div.DivExport} and {@link trece.div.ComExport}. Public API.
 */
@NullMarked
package trece.div;

import org.jspecify.annotations.NullMarked;

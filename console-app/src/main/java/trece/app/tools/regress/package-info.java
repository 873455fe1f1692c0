/** Transcript regression tests: discovery, running, reports, coverage and random input. Internal. */
@NullMarked
package trece.app.tools.regress;

import org.jspecify.annotations.NullMarked;

/** Regression tests by transcript: finding and running them, their reports, coverage and the monkey. Internal. */
@NullMarked
package trece.app.tools.regress;

import org.jspecify.annotations.NullMarked;

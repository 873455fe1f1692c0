/** The commands for authors: assets, modules, new projects and regression tests. Internal. */
@NullMarked
package trece.app.tools;

import org.jspecify.annotations.NullMarked;

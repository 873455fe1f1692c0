/** The sampling profiler behind {@code --profile}. Internal. */
@NullMarked
package trece.app.run.profile;

import org.jspecify.annotations.NullMarked;

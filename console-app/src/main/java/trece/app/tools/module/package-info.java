/** The {@code trece module} commands, for those who write extension modules. Internal. */
@NullMarked
package trece.app.tools.module;

import org.jspecify.annotations.NullMarked;

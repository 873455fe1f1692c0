/** Pictures that outlast their frame. Internal. */
@NullMarked
package trece.app.picture;

import org.jspecify.annotations.NullMarked;

/** Asks the operating system, through JNA, which physical key an event came from. Internal. */
@NullMarked
package trece.app.platform.keyboard;

import org.jspecify.annotations.NullMarked;

/** Tells a cartridge's author where its time goes. Internal. */
@NullMarked
package trece.app.profile;

import org.jspecify.annotations.NullMarked;

/** Tells a cartridge's author where its time goes. Internal. */
@NullMarked
package trece.app.run.profile;

import org.jspecify.annotations.NullMarked;

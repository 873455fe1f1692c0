/** The runtime support that patched code calls. The allow-list keeps a module from using it directly. Internal. */
@NullMarked
package trece.loader.runtime;

import org.jspecify.annotations.NullMarked;

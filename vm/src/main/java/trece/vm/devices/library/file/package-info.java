/** The built-ins for files, folders, encoding and compression. Internal. */
@NullMarked
package trece.vm.devices.library.file;

import org.jspecify.annotations.NullMarked;

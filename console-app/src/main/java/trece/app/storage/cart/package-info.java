/** A cartridge as files: a program, a folder or a packed cart, with its manifest. Internal. */
@NullMarked
package trece.app.storage.cart;

import org.jspecify.annotations.NullMarked;

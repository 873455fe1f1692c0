/**
 * Zips and DIV's installers as read-only file systems. A game in one is read through {@code Path}s like any other, and
 * nothing is unpacked to disk. Internal.
 */
@NullMarked
package trece.app.storage.archive;

import org.jspecify.annotations.NullMarked;

/**
 * The stock modules. They use nothing but {@code trece.div} and the allow-list, so any of them can be copied and changed.
 * Their static fields belong to one console, since each console loads its own copy of these classes, and are part of
 * its save states: add fields freely, but a field that is renamed or removed stops older states from loading. Internal.
 */
@NullMarked
package trece.roms.modules;

import org.jspecify.annotations.NullMarked;

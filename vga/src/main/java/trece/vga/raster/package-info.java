/** The rasterisers, which give DIV's pixels exactly and allocate nothing as they paint. Internal. */
@NullMarked
package trece.vga.raster;

import org.jspecify.annotations.NullMarked;

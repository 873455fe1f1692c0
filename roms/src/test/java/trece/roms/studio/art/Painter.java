package trece.roms.studio.art;

import java.util.HashMap;
import java.util.Map;
import trece.roms.studio.script.Block;
import trece.roms.studio.script.Line;

/** Holds what an art script has defined so far, and paints one line of a graphic with it. */
final class Painter {
    final Colours colours = new Colours();
    final Grids grids = new Grids();
    final Map<String, SolidModel> models = new HashMap<>();
    final Map<String, Line> letters = new HashMap<>();
    final Map<Integer, ArtCanvas> graphs = new HashMap<>();

    /** Paints one frame of a {@code graph} block. */
    ArtCanvas paint(Block block, int frame, int frames) {
        double[] size = block.head().numbers("size", 320, 200);
        ArtCanvas canvas = new ArtCanvas((int) size[0], (int) size[1]);
        block.body().forEach(line -> apply(canvas, line.inFrame(frame, frames)));
        return canvas;
    }

    private void apply(ArtCanvas canvas, Line line) {
        switch (line.verb()) {
            case "draw" -> grids.draw(canvas, line);
            case "model" -> RayTracer.shoot(find(models, line.word(0), line), canvas, line, colours);
            case "stamp" -> stamp(canvas, line);
            case "fill" -> fill(canvas, line);
            case "round" -> canvas.cropToEllipse();
            case "outline" -> canvas.outline(colours.colour(line, line.word(0)));
            case "shadow" -> canvas.shadow(colours.colour(line, line.word(0)), line.whole("drop", 1));
            case "logo" -> LogoPainter.paint(canvas, line, colours, letters);
            case "skyline" -> LandBrushes.skyline(canvas, line, colours);
            case "machinery" -> MachineryBrush.paint(canvas, line, colours);
            case "weather" -> TextureBrushes.weather(canvas, line, colours);
            case "light" -> TextureBrushes.light(canvas, line, colours);
            default -> brush(canvas, line, Tint.of(line, colours));
        }
    }

    private static void brush(ArtCanvas canvas, Line line, Tint tint) {
        switch (line.verb()) {
            case "gradient" -> SkyBrushes.gradient(canvas, line, tint);
            case "nebula" -> SkyBrushes.nebula(canvas, line, tint);
            case "stars" -> SkyBrushes.stars(canvas, line, tint);
            case "planet" -> SkyBrushes.planet(canvas, line, tint);
            case "sun" -> SkyBrushes.sun(canvas, line, tint);
            case "puffs" -> SkyBrushes.puffs(canvas, line, tint);
            case "ridge" -> LandBrushes.ridge(canvas, line, tint);
            case "mottle" -> LandBrushes.mottle(canvas, line, tint);
            case "stones" -> LandBrushes.stones(canvas, line, tint);
            case "bricks" -> LandBrushes.bricks(canvas, line, tint);
            case "turf" -> LandBrushes.turf(canvas, line, tint);
            case "planks" -> TextureBrushes.planks(canvas, line, tint);
            case "waves" -> TextureBrushes.waves(canvas, line, tint);
            case "aurora" -> TextureBrushes.aurora(canvas, line, tint);
            case "clouds" -> TextureBrushes.clouds(canvas, line, tint);
            case "glow" -> EffectBrushes.glow(canvas, line, tint);
            case "blast" -> EffectBrushes.blast(canvas, line, tint);
            case "haze" -> EffectBrushes.haze(canvas, line, tint);
            default -> throw line.error("no brush is called " + line.verb());
        }
    }

    /** {@code fill COLOUR LEFT,TOP,WIDTH,HEIGHT...}, repeated to the right at intervals of {@code every} pixels. */
    private void fill(ArtCanvas canvas, Line line) {
        int colour = colours.colour(line, line.word(0));
        for (String rectangle : line.words().subList(1, line.words().size())) {
            double[] box = line.parse(rectangle);
            for (int left = (int) box[0]; left < canvas.width; left += line.whole("every", canvas.width)) {
                canvas.fill(left, (int) box[1], (int) box[2], (int) box[3], colour);
            }
        }
    }

    /** {@code stamp CODE at=LEFT,TOP} copies an earlier graphic, all in one colour if it is given {@code as} one. */
    private void stamp(ArtCanvas canvas, Line line) {
        ArtCanvas source = find(graphs, (int) Math.round(line.parse(line.word(0))[0]), line);
        double[] at = line.numbers("at", 0, 0);
        int flat = line.option("as").map(name -> colours.colour(line, name)).orElse(0);
        canvas.paint((x, y) -> {
            int colour = source.get(x - (int) at[0], y - (int) at[1]);
            return colour == 0 || flat == 0 ? colour : flat;
        });
    }

    private static <K, V> V find(Map<K, V> defined, K key, Line line) {
        V found = defined.get(key);
        if (found == null) {
            throw line.error(key + " is not defined above");
        }
        return found;
    }
}

package trece.app.storage.asset.tiled;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import trece.app.storage.asset.tiled.TiledMap.ImageLayer;
import trece.app.storage.asset.tiled.TiledMap.Layer;
import trece.app.storage.asset.tiled.TiledMap.MapObject;
import trece.app.storage.asset.tiled.TiledMap.ObjectLayer;
import trece.app.storage.asset.tiled.TiledMap.Placement;
import trece.app.storage.asset.tiled.TiledMap.TileLayer;
import trece.vga.format.MapFile;

/** Reads a TMX file. What Trece cannot use throws an {@link IllegalArgumentException} that says how to change it. */
public final class TmxReader {
    /** The cells of all tile layers together. */
    private static final int MAX_CELLS = 4 << 20;

    private final Path file;
    private final TiledFiles files;
    private final List<Layer> layers = new ArrayList<>();
    private final TiledMap map;
    private long cells;

    private TmxReader(Path file, TiledFiles files, XmlElement root) {
        this.file = file;
        this.files = files;
        if (!root.get("orientation").equals("orthogonal")) {
            throw new IllegalArgumentException("its orientation is " + root.get("orientation") + ", not orthogonal");
        }
        if (root.get("infinite").equals("1")) {
            throw new IllegalArgumentException("it is infinite; in Tiled, turn that off under Map > Map Properties");
        }
        map = new TiledMap(
                root.integer("width", 0, 1, MapFile.MAX_SIDE),
                root.integer("height", 0, 1, MapFile.MAX_SIDE),
                root.integer("tilewidth", 0, 1, MapFile.MAX_SIDE),
                root.integer("tileheight", 0, 1, MapFile.MAX_SIDE),
                layers,
                readTilesets(root));
    }

    public static TiledMap read(Path file, TiledFiles files) {
        XmlElement root = XmlElement.read(file, "map");
        TmxReader reader = new TmxReader(file, files, root);
        reader.readLayers(root, Placement.ROOT);
        return reader.map;
    }

    private NavigableMap<Integer, Tileset> readTilesets(XmlElement root) {
        NavigableMap<Integer, Tileset> tilesets = new TreeMap<>();
        for (XmlElement element : root.children("tileset")) {
            Path home = element.has("source") ? files.resolve(file, element.get("source")) : file;
            XmlElement definition = element.has("source") ? XmlElement.read(home, "tileset") : element;
            tilesets.put(element.integer("firstgid", 1, 1, TiledMap.ID_BITS), new Tileset(definition, home, files));
        }
        return tilesets;
    }

    private void readLayers(XmlElement parent, Placement around) {
        for (XmlElement element : parent.children()) {
            switch (element.tag()) {
                case "group" -> readLayers(element, placement(element, around));
                case "layer" -> layers.add(new TileLayer(placement(element, around), readGlobalIds(element)));
                case "imagelayer" -> readImageLayer(element, placement(element, around));
                case "objectgroup" ->
                    layers.add(new ObjectLayer(
                            placement(element, around),
                            element.children("object").stream()
                                    .map(this::readObject)
                                    .toList()));
                default -> {}
            }
        }
    }

    private static Placement placement(XmlElement layer, Placement around) {
        List<String> names = new ArrayList<>(around.names());
        names.add(layer.get("name").strip().toLowerCase(Locale.ROOT));
        return new Placement(
                names,
                around.visible() && !layer.get("visible").equals("0"),
                around.offsetX() + layer.number("offsetx", 0),
                around.offsetY() + layer.number("offsety", 0),
                around.opacity() * Math.max(0, Math.min(layer.number("opacity", 1), 1)));
    }

    private void readImageLayer(XmlElement layer, Placement placement) {
        layer.child("image")
                .filter(image -> !image.get("source").isEmpty())
                .ifPresent(image -> layers.add(new ImageLayer(
                        placement,
                        ImageRegion.of(image, file, files),
                        layer.get("repeatx").equals("1"),
                        layer.get("repeaty").equals("1"))));
    }

    private List<Integer> readGlobalIds(XmlElement layer) {
        long count = (long) map.columns() * map.rows();
        cells += count;
        if (cells > MAX_CELLS) {
            throw new IllegalArgumentException("its tile layers have more than " + MAX_CELLS + " cells together");
        }
        String name = "its layer '" + layer.get("name") + "'";
        XmlElement data = layer.child("data").orElseThrow(() -> new IllegalArgumentException(name + " has no data"));
        List<Integer> ids;
        try {
            ids = switch (data.get("encoding")) {
                case "csv" ->
                    Arrays.stream(data.text().split(","))
                            .map(id -> Integer.parseUnsignedInt(id.strip()))
                            .toList();
                case "base64" -> decodeBase64(data, (int) count);
                default ->
                    data.children("tile").stream().map(XmlElement::globalId).toList();
            };
        } catch (IOException | IllegalArgumentException e) {
            throw new IllegalArgumentException(name + " cannot be read: " + e.getMessage(), e);
        }
        if (ids.size() != count) {
            throw new IllegalArgumentException(name + " does not have the map's " + count + " cells");
        }
        return ids;
    }

    private static List<Integer> decodeBase64(XmlElement data, int count) throws IOException {
        InputStream raw = new ByteArrayInputStream(Base64.getMimeDecoder().decode(data.text()));
        try (InputStream in = switch (data.get("compression")) {
            case "" -> raw;
            case "zlib" -> new InflaterInputStream(raw);
            case "gzip" -> new GZIPInputStream(raw);
            default ->
                throw new IOException("it is compressed with " + data.get("compression")
                        + "; in Tiled, choose CSV as the Tile Layer Format under Map > Map Properties");
        }) {
            ByteBuffer ids =
                    ByteBuffer.wrap(in.readNBytes(Integer.BYTES * (count + 1))).order(ByteOrder.LITTLE_ENDIAN);
            return IntStream.range(0, ids.limit() / Integer.BYTES)
                    .mapToObj(cell -> ids.getInt(Integer.BYTES * cell))
                    .toList();
        }
    }

    private MapObject readObject(XmlElement object) {
        if (object.has("template")) {
            throw new IllegalArgumentException(
                    "its object " + object.get("id") + " uses a template; in Tiled, right-click it and choose Detach");
        }
        double x = object.number("x", 0);
        double y = object.number("y", 0);
        double width = object.number("width", 0);
        double height = object.number("height", 0);
        int id = object.globalId() & TiledMap.ID_BITS;
        String className = object.className();
        if (id != 0) {
            Tileset.Tile tile = map.tile(id);
            className = className.isEmpty() ? tile.className() : className;
            x -= width * fractionOf(tile.alignment(), "left", "right");
            y -= height * fractionOf(tile.alignment(), "top", "bottom");
        }
        return new MapObject(className, x, y, width, height, id, valueOf(object));
    }

    private static double fractionOf(String alignment, String start, String end) {
        return alignment.contains(start) ? 0 : alignment.contains(end) ? 1 : 0.5;
    }

    private static int valueOf(XmlElement object) {
        return object.child("properties").stream()
                .flatMap(properties -> properties.children("property").stream())
                .filter(property -> property.get("name").equalsIgnoreCase("value"))
                .map(property -> switch (property.get("value")) {
                    case "true" -> 1;
                    case "false", "" -> 0;
                    default -> (int) Math.round(property.number("value", 0));
                })
                .findFirst()
                .orElse(0);
    }
}

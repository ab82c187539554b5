package org.salient.mapbuilder.internal;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.cli.InstalledContent;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.mapbuilder.internal.render.Fill;
import org.salient.mapbuilder.internal.render.Frame;
import org.salient.mapbuilder.internal.render.MapPainter;
import org.salient.model.map.WorldMap;
import org.salient.storage.AtomicFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=map render")
@Command(description = "Draws the world, a theatre or the surroundings of a place.")
public final class RenderCommand implements Subcommand {
  private static final int WORLD_WIDTH = 5400;
  private static final int THEATRE_WIDTH = 2400;
  private static final int LEAST_WIDTH = 200;
  private static final long MOST_PIXELS = 64_000_000;

  /** Each theatre's hexes in the north-west and the south-east. */
  private static final Map<String, String> THEATRES =
      Map.of(
          "europe", "157,24 222,74",
          "western-front", "160,42 186,62",
          "eastern-front", "183,37 220,62",
          "mediterranean", "159,55 210,75",
          "africa", "148,62 232,135",
          "asia", "232,48 318,110",
          "pacific", "268,44 24,134",
          "atlantic", "80,28 184,112",
          "americas", "0,24 140,154");

  private final InstalledContent content;

  @Parameters(paramLabel = "FILE.png", description = "The picture to write.")
  private Path file = Path.of("");

  @Option(
      names = {"--theatre", "--theater"},
      paramLabel = "NAME",
      description =
          "europe, western-front, eastern-front, mediterranean, africa, asia, pacific, atlantic or"
              + " americas.")
  private @Nullable String theatre;

  @Option(names = "--around", paramLabel = "PLACE", description = "A name or hex for the middle.")
  private @Nullable String around;

  @Option(names = "--radius", paramLabel = "N", description = "Hexes to each side of it (15).")
  private int radius = 15;

  @Option(names = "--width", paramLabel = "PIXELS", description = "The picture's width.")
  private @Nullable Integer width;

  @Option(
      names = "--fill",
      paramLabel = "WHAT",
      description = "What the colours show: terrain (the default), countries or weather.")
  private Fill fill = Fill.TERRAIN;

  @Option(names = "--numbers", description = "Writes each hex's column and row in it.")
  private boolean numbers;

  @Activate
  public RenderCommand(@Reference InstalledContent content) {
    this.content = content;
  }

  @Override
  public int run(Terminal terminal) {
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
      throw new BadInputException("The picture is a PNG, so its name should end in .png: " + file);
    }
    AtomicFile.rehearse(file);
    WorldMap map = WorldMap.read(content.get());
    Frame frame = frame(map);
    if (frame.width() < LEAST_WIDTH || (long) frame.width() * frame.height() > MOST_PIXELS) {
      throw new BadInputException(
          "--width should be at least %d, and give at most %d million pixels."
              .formatted(LEAST_WIDTH, MOST_PIXELS / 1_000_000));
    }
    BufferedImage picture = MapPainter.paint(map, frame, fill, numbers);
    AtomicFile.write(file, out -> ImageIO.write(picture, "png", out));
    terminal.result(
        Data.map("file", file.toString(), "width", frame.width(), "height", frame.height()),
        () -> terminal.line("Wrote " + file + ", " + frame.width() + " x " + frame.height() + "."));
    return DONE;
  }

  private Frame frame(WorldMap map) {
    int partWidth = Objects.requireNonNullElse(width, THEATRE_WIDTH);
    if (theatre != null && around != null) {
      throw new BadInputException("Give either --theatre or --around.");
    } else if (around != null) {
      if (radius < 1 || radius > map.grid().columns()) {
        throw new BadInputException("--radius should be 1 to " + map.grid().columns() + ".");
      }
      return Frame.around(map.grid(), Spot.find(map, around).hex(), radius, partWidth);
    } else if (theatre != null) {
      String name = Names.resolve("theatre", theatre, THEATRES.keySet());
      String[] corners = Objects.requireNonNull(THEATRES.get(name)).split(" ");
      return Frame.between(map.grid(), map.locate(corners[0]), map.locate(corners[1]), partWidth);
    }
    return Frame.whole(map.grid(), Objects.requireNonNullElse(width, WORLD_WIDTH));
  }
}

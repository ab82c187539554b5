package org.salient.mapbuilder.internal.generator;

import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import javax.imageio.ImageIO;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.storage.DataFiles;

/** The folder of downloaded layers that {@code docs/map.md} lists. */
public final class Geodata {
  private final Path folder;

  /** Opens a folder. */
  public Geodata(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new BadInputException("There is no geodata folder " + folder + ".");
    }
    this.folder = folder;
  }

  List<Feature> layer(String name) {
    Path file = file(name + ".geojson.gz");
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      return GeoJson.read(in);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  /** A picture of the whole globe. Its raw samples are the data: colours would be converted. */
  Raster picture(String name) {
    Path file = file(name + ".png");
    try {
      BufferedImage image = ImageIO.read(file.toFile());
      if (image == null) {
        throw new BadInputException(file + " is not a PNG picture.");
      }
      return image.getRaster();
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  List<Data> table(String name) {
    return DataFiles.read(file(name + ".csv")).asList();
  }

  private Path file(String name) {
    Path file = folder.resolve(name);
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(
          "The geodata folder " + folder + " has no " + name + ". docs/map.md lists its files.");
    }
    return file;
  }

  private static BadInputException unreadable(Path file, IOException cause) {
    return new BadInputException(file + " cannot be read: " + cause.getMessage(), cause);
  }
}

package org.salient.itests.osgi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarInputStream;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;

/** The jars that {@link Platform} has made ready, and variants of them. */
record Shelf(Path home) {
  static final String FOLDER = "shelf";
  static final String TOLL_BUNDLE = "org.example.toll";

  byte[] jar(String name) throws IOException {
    return Files.readAllBytes(home.resolve(FOLDER).resolve(name + ".jar"));
  }

  /** The rule "toll", with one of the fixtures as its code. */
  byte[] toll(String fixture, String version) throws IOException {
    return variant(jar(fixture), "{id: toll, kind: rule, version: '" + version + "'}");
  }

  /** A copy with a {@code module.yaml}, and with some manifest headers set. */
  static byte[] variant(byte[] jar, String descriptor, String... headersAndValues)
      throws IOException {
    return with(jar, "module.yaml", descriptor, headersAndValues);
  }

  /** A copy with one more file, unless its text is empty, and with some manifest headers set. */
  static byte[] with(byte[] jar, String file, String text, String... headersAndValues)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JarInputStream in = new JarInputStream(new ByteArrayInputStream(jar))) {
      Manifest manifest = in.getManifest();
      for (int i = 0; i < headersAndValues.length; i += 2) {
        manifest.getMainAttributes().putValue(headersAndValues[i], headersAndValues[i + 1]);
      }
      try (JarOutputStream out = new JarOutputStream(bytes, manifest)) {
        for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
          out.putNextEntry(new ZipEntry(entry.getName()));
          in.transferTo(out);
        }
        if (!text.isEmpty()) {
          out.putNextEntry(new ZipEntry(file));
          out.write(text.getBytes(UTF_8));
        }
      }
    }
    return bytes.toByteArray();
  }
}

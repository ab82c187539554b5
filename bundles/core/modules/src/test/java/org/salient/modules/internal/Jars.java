package org.salient.modules.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes small jars for tests. */
final class Jars {
  static final String MANIFEST = "META-INF/MANIFEST.MF";

  private Jars() {}

  static byte[] zip(String... namesAndTexts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < namesAndTexts.length; i += 2) {
        zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
        zip.write(namesAndTexts[i + 1].getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  static byte[] rule(String bundle, String id, String version) throws IOException {
    return zip(MANIFEST, manifest(bundle), "module.yaml", descriptor(id, version));
  }

  static String manifest(String bundle) {
    return "Manifest-Version: 1.0\nBundle-SymbolicName: " + bundle + ";singleton:=false\n";
  }

  static String descriptor(String id, String version) {
    return "id: " + id + "\nkind: rule\nversion: '" + version + "'\n";
  }
}

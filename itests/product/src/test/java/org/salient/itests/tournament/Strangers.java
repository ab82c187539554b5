package org.salient.itests.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.salient.api.GameModule;
import org.salient.api.ai.Ai;

/** Builds the third-party modules of the tournament tests. */
public final class Strangers {
  private static final String MANIFEST =
      """
      Manifest-Version: 1.0
      Bundle-ManifestVersion: 2
      Bundle-SymbolicName: org.example.%s
      Import-Package: org.salient.api,org.salient.api.data,
       org.salient.api.decision,org.salient.api.ai
      Service-Component: OSGI-INF/component.xml
      """;
  private static final String COMPONENT =
      """
      <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="%s">
        <implementation class="%1$s"/>
        <service><provide interface="%s"/></service>
      </scr:component>
      """;

  private Strangers() {}

  /** Puts the scenario "clash", one turn with four units, in a folder. */
  public static void scenario(Path folder) throws IOException {
    write(
        folder.resolve("clash.zip"),
        Map.of(
            "module.yaml", "{id: clashes, kind: content, version: '1'}".getBytes(UTF_8),
            "content/scenarios/clash.yaml", resource("clash.yaml")));
  }

  static void rule(Path folder) throws IOException {
    bundle(
        folder,
        Windfall.class,
        GameModule.class,
        "kind: rule, settings: {bonus: {type: integer, default: 0}}");
  }

  static void ai(Path folder, Class<? extends Ai> ai) throws IOException {
    bundle(folder, ai, Ai.class, "kind: ai");
  }

  private static void bundle(Path folder, Class<?> code, Class<?> service, String descriptor)
      throws IOException {
    String id = code.getSimpleName().toLowerCase(Locale.ROOT);
    write(
        folder.resolve(id + ".jar"),
        Map.of(
            "META-INF/MANIFEST.MF",
            MANIFEST.formatted(id).getBytes(UTF_8),
            "OSGI-INF/component.xml",
            COMPONENT.formatted(code.getName(), service.getName()).getBytes(UTF_8),
            "module.yaml",
            "{id: %s, version: '1', %s}".formatted(id, descriptor).getBytes(UTF_8),
            code.getName().replace('.', '/') + ".class",
            resource(code.getSimpleName() + ".class")));
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Strangers.class.getResourceAsStream(name))) {
      return in.readAllBytes();
    }
  }

  /** Sorted names put the manifest first, where a jar must have it. */
  private static void write(Path file, Map<String, byte[]> entries) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (String name : new TreeSet<>(entries.keySet())) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(entries.get(name));
      }
    }
  }
}

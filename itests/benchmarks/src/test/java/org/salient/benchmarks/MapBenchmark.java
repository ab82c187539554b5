package org.salient.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.APIRequest;
import com.microsoft.playwright.APIRequestContext;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.RequestOptions;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The map of Barbarossa in headless Chromium from the PATH, with no graphics card. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 5)
@Fork(1)
public class MapBenchmark {
  private static final int FRAMES = 120;
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The map says that it is busy until every tile and counter on screen has been drawn. */
  private static final String DRAWN =
      """
      async () => {
        while (!document.querySelector('canvas.map[aria-busy=false]')) {
          await new Promise((resolve) => setTimeout(resolve, 10));
        }
      }""";

  /** Drags the map to and fro by 8 pixels a frame. Reading a pixel makes the browser draw it. */
  private static final String DRAG =
      """
      async (frames) => {
        const map = document.querySelector('canvas.map');
        for (let frame = 1; frame <= frames; frame++) {
          const clientX = 600 - 8 * Math.min(frame, frames - frame);
          map.dispatchEvent(new PointerEvent('pointermove', { pointerId: 1, clientX, clientY: 400 }));
          await new Promise(requestAnimationFrame);
          map.getContext('2d').getImageData(0, 0, 1, 1);
        }
      }""";

  /** From the address of a game to its map, completely drawn, in a browser with an empty cache. */
  @Benchmark
  public void open(Visit visit) {
    visit.page.navigate(visit.address);
    visit.page.evaluate(DRAWN);
  }

  /** One frame of dragging the map over the front. */
  @Benchmark
  @OperationsPerInvocation(FRAMES)
  public void frame(Drag drag) {
    drag.page.evaluate(DRAG, FRAMES);
  }

  /** A server with a game, and a browser that does not wait for the display between frames. */
  @State(Scope.Benchmark)
  public static class Rig {
    private Process server;
    private Playwright playwright;
    private Browser browser;
    private String token;
    private String address;
    private String map;

    @Setup
    public void start() throws IOException {
      server = Installation.withNewHome().start("serve --port 0 --no-browser --json");
      // JMH runs no tear-down after a failure.
      Runtime.getRuntime().addShutdownHook(new Thread(server::destroy));
      JsonNode printed = JSON.readTree(JSON.createParser(server.getInputStream()));
      token = printed.get("token").asText();
      URI root = URI.create(printed.get("url").asText()).resolve("/");
      playwright =
          Playwright.create(
              new Playwright.CreateOptions()
                  .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
      browser =
          playwright
              .chromium()
              .launch(
                  new BrowserType.LaunchOptions()
                      .setExecutablePath(chromium())
                      .setArgs(
                          List.of(
                              "--disable-gpu", "--disable-quic", "--disable-frame-rate-limit")));
      APIRequestContext api =
          playwright
              .request()
              .newContext(
                  new APIRequest.NewContextOptions()
                      .setExtraHTTPHeaders(Map.of("Authorization", "Bearer " + token)));
      Map<String, Object> game =
          Map.of("scenario", "barbarossa", "seats", Map.of("axis", Map.of("person", "A")));
      String created = api.post(root + "api/games", RequestOptions.create().setData(game)).text();
      String id = JSON.readTree(created).get("id").asText();
      address = root + "#/games/" + id;
      map = api.get(root + "api/games/" + id + "/map").text();
    }

    private static Path chromium() {
      return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
          .map(folder -> Path.of(folder, "chromium"))
          .filter(Files::isExecutable)
          .findFirst()
          .orElseThrow(() -> new IllegalStateException("This needs chromium on the PATH."));
    }

    Page newPage(int width, int height) {
      Page page = browser.newPage(new Browser.NewPageOptions().setViewportSize(width, height));
      page.addInitScript("sessionStorage.setItem('salient.token', '" + token + "')");
      return page;
    }

    @TearDown
    public void stop() throws InterruptedException {
      playwright.close();
      server.destroy();
      server.waitFor();
    }
  }

  /** A blank page in a new browser profile. */
  @State(Scope.Benchmark)
  public static class Visit {
    private Page page;
    private String address;

    @Setup(Level.Iteration)
    public void arrive(Rig rig) {
      page = rig.newPage(1920, 1080);
      address = rig.address;
    }

    @TearDown(Level.Iteration)
    public void leave() {
      page.close();
    }
  }

  /** A game on screen, with the mouse button down. */
  @State(Scope.Benchmark)
  public static class Drag {
    /** The height of a window of 16 by 9. */
    @Param({"768", "1080"})
    public int height;

    /** How many copies of the world the page is given, one below the other. */
    @Param({"1", "5"})
    public int worlds;

    private Page page;

    @Setup
    public void grab(Rig rig) throws IOException {
      page = rig.newPage(height * 16 / 9, height);
      String map = enlarged((ObjectNode) JSON.readTree(rig.map)).toString();
      page.route("**/map", route -> route.fulfill(new Route.FulfillOptions().setBody(map)));
      page.navigate(rig.address);
      page.evaluate(DRAWN);
      page.mouse().move(600, 400);
      page.mouse().down();
    }

    private ObjectNode enlarged(ObjectNode map) {
      List<JsonNode> layers = new ArrayList<>(map.findValues("runs"));
      map.get("sides").forEach(layers::add);
      for (JsonNode runs : layers) {
        ArrayNode once = runs.deepCopy();
        for (int copy = 1; copy < worlds; copy++) {
          ((ArrayNode) runs).addAll(once);
        }
      }
      return map.put("rows", map.get("rows").asInt() * worlds);
    }
  }
}

package org.salient.itests.web;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.CLI;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Assumptions;

/** A headless Chromium: the one on the PATH, or else Playwright's own. */
record Chromium(Playwright playwright, Browser browser) implements AutoCloseable {
  private static final List<String> NAMES = List.of("chromium", "chromium-browser", "chromium.exe");
  private static final String NO_DOWNLOAD = "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD";
  private static final String SKIPPED =
      """

      ************************************************************************
      * THE BROWSER TESTS ARE SKIPPED: there is no Chromium on the PATH, and *
      * Playwright could not download its own. CI would fail for this.       *
      ************************************************************************
      """;

  /** Starts it. Where none can be had, the tests fail in CI and are skipped elsewhere. */
  static Chromium launch() throws IOException, InterruptedException {
    Optional<Path> installed = onPath();
    if (installed.isEmpty() && !download()) {
      if (System.getenv("CI") != null) {
        throw new AssertionError("CI needs Chromium, on the PATH or by Playwright's download.");
      }
      System.err.println(SKIPPED);
      Assumptions.abort("No Chromium can be had.");
    }
    LaunchOptions options = new LaunchOptions().setArgs(List.of("--disable-gpu", "--disable-quic"));
    installed.ifPresent(options::setExecutablePath);
    Playwright playwright =
        Playwright.create(new Playwright.CreateOptions().setEnv(Map.of(NO_DOWNLOAD, "1")));
    return new Chromium(playwright, playwright.chromium().launch(options));
  }

  private static Optional<Path> onPath() {
    return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .flatMap(folder -> NAMES.stream().map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }

  /** Left to itself, Playwright would fetch Firefox and WebKit too. */
  private static boolean download() throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    ProcessBuilder installer =
        new ProcessBuilder(
            java, "-cp", classPath, CLI.class.getName(), "install", "--only-shell", "chromium");
    installer.environment().remove(NO_DOWNLOAD);
    Process process = installer.redirectErrorStream(true).start();
    process.getInputStream().transferTo(System.err);
    return process.waitFor() == 0;
  }

  @Override
  public void close() {
    playwright.close();
  }
}

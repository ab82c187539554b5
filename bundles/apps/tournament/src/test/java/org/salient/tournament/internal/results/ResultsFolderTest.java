package org.salient.tournament.internal.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.api.data.Data;
import org.salient.tournament.internal.plan.Lock;
import org.salient.tournament.internal.plan.Plan;
import org.salient.tournament.internal.table.Plans;

class ResultsFolderTest {
  private static final String FORMULA = "=HYPERLINK(\"x\");+1";
  private static final String MARKUP = "<img src=x onerror=alert(1)> 100%s";

  @TempDir Path path;

  private ResultsFolder played() {
    List<Data> entrants =
        Stream.of(FORMULA, MARKUP).map(name -> Data.map("name", name, "ai", "random")).toList();
    Plan plan = Plans.of("round-robin", 2, "entrants", entrants, "name", MARKUP);
    ResultsFolder folder =
        ResultsFolder.create(
            path, new Lock(plan, List.of(), List.of(), List.of(), List.of()), hash -> new byte[0]);
    folder
        .schedule()
        .due()
        .forEach(match -> folder.record(match, Plans.byForm(match).orElseThrow()));
    folder.publish();
    return folder;
  }

  @Test
  void namesStayTextInEveryReport() throws IOException {
    played();

    assertThat(Files.readString(path.resolve("report.html")))
        .doesNotContain("<img", "<script", "http:", "https:")
        .contains("&lt;img src=x onerror=alert(1)&gt; 100%s");
    for (String table : List.of("standings.csv", "matches.csv", "cross-table.csv")) {
      assertThat(Files.readString(path.resolve(table))).contains("\"'=HYPERLINK(\"\"x\"\");'+1\"");
    }
    assertThat(Csv.cell(Data.of(-3))).isEqualTo("-3");
    assertThat(Csv.cell(Data.of("123456789012e345"))).startsWith("\"'");
  }

  @Test
  void aFolderReadsBackAsItWasWritten() {
    ResultsFolder written = played();
    ResultsFolder read = ResultsFolder.open(path);

    assertThat(read.lock()).isEqualTo(written.lock());
    assertThat(read.schedule().isFinished()).isTrue();
    read.reports(read.schedule())
        .forEach((name, bytes) -> assertThat(path.resolve(name)).hasBinaryContent(bytes));
  }

  @Test
  void resultsDoNotOutliveAChangeOfTheTerms() throws IOException {
    played();
    Path lock = path.resolve(ResultsFolder.LOCK);
    Files.writeString(lock, Files.readString(lock).replace("30 seconds", "31 seconds"));

    assertThatThrownBy(() -> ResultsFolder.open(path).schedule())
        .hasMessageContaining("r1t1g1.json is not a result");
  }
}

package org.limber.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.limber.benchmarks.report.Charts;
import org.limber.benchmarks.report.Row;
import org.limber.benchmarks.report.SavedResults;
import org.limber.benchmarks.report.Tables;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes a report from saved results. */
@Command(name = "report", description = "Turns saved results into report.md and its charts.")
final class ReportCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "FOLDER",
      description = "Folders of results. Where two hold the same row, the later one counts.")
  List<Path> folders = new ArrayList<>();

  @Option(names = "--out", paramLabel = "FOLDER", description = "Default: the last folder.")
  @Nullable Path out;

  @Option(names = "--floors", description = "Also show the speed that each row must reach.")
  boolean floors;

  @Override
  public Integer call() throws IOException {
    List<Row> rows = SavedResults.readFolders(folders);
    Path folder = Files.createDirectories(out != null ? out : folders.get(folders.size() - 1));
    StringBuilder page = new StringBuilder(Tables.markdown(rows, floors)).append("\n## Charts\n");
    for (Path chart : Charts.draw(rows, folder)) {
      page.append("\n![%1$s](%1$s)\n".formatted(chart.getFileName()));
    }
    System.out.println(Files.writeString(folder.resolve("report.md"), page));
    return ExitCode.OK;
  }
}

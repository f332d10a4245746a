package org.limber.benchmarks.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.limber.measure.SpeedChart;

/** Draws Limber's ratio to each rival against the size, one chart for each workload. */
public final class Charts {
  private Charts() {}

  /** Writes PNG files into a folder, and returns them. */
  public static List<Path> draw(List<Row> rows, Path folder) throws IOException {
    Map<String, List<Row>> groups =
        rows.stream()
            .filter(row -> !row.rivals().isEmpty())
            .collect(groupingBy(Charts::fileName, LinkedHashMap::new, toList()));
    List<Path> files = new ArrayList<>();
    for (Map.Entry<String, List<Row>> group : groups.entrySet()) {
      Path file = folder.resolve(group.getKey());
      files.add(Files.write(file, SpeedChart.png(List.of(chart(group.getValue())))));
    }
    return files;
  }

  private static String fileName(Row row) {
    return (row.workload() + " " + row.setting()).replaceAll("[^A-Za-z0-9]+", "-") + ".png";
  }

  private static SpeedChart chart(List<Row> rows) {
    String title = rows.get(0).workload() + ": " + rows.get(0).setting();
    SpeedChart chart = new SpeedChart(title, "Limber's speed over the rival's");
    for (Row row : rows) {
      row.rivals().forEach(rival -> chart.add("vs " + rival, row.bits(), row.ratio(rival)));
    }
    return chart;
  }
}

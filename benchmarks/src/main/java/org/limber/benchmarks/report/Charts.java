package org.limber.benchmarks.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.awt.Color;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.BitmapEncoder.BitmapFormat;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler.LegendPosition;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Draws Limber's ratio to each rival against the size, one chart for each workload. */
public final class Charts {
  private static final int WIDTH = 900;
  private static final int HEIGHT = 520;

  // Okabe and Ito's colours, which colour-blind readers can tell apart.
  private static final Color[] COLOURS = {
    new Color(0x0072B2), new Color(0xD55E00), new Color(0x009E73),
    new Color(0xCC79A7), new Color(0xE69F00), new Color(0x56B4E9)
  };

  private Charts() {}

  /** Writes PNG files into a folder, and returns them. Each workload's rows ascend by size. */
  public static List<Path> draw(List<Row> rows, Path folder) throws IOException {
    Map<String, List<Row>> groups =
        rows.stream()
            .filter(row -> !row.rivals().isEmpty())
            .collect(groupingBy(Charts::fileName, LinkedHashMap::new, toList()));
    List<Path> files = new ArrayList<>();
    for (Map.Entry<String, List<Row>> group : groups.entrySet()) {
      Path file = folder.resolve(group.getKey());
      BitmapEncoder.saveBitmap(chart(group.getValue()), file.toString(), BitmapFormat.PNG);
      files.add(file);
    }
    return files;
  }

  private static String fileName(Row row) {
    return (row.workload() + " " + row.setting()).replaceAll("[^A-Za-z0-9]+", "-") + ".png";
  }

  private static XYChart chart(List<Row> rows) {
    XYChart chart =
        new XYChartBuilder()
            .width(WIDTH)
            .height(HEIGHT)
            .title(rows.get(0).workload() + ": " + rows.get(0).setting())
            .xAxisTitle("Bits")
            .yAxisTitle("Limber's speed over the rival's")
            .build();
    style(chart.getStyler());
    scale(chart.getStyler(), rows);
    for (String rival : rows.stream().flatMap(row -> row.rivals().stream()).distinct().toList()) {
      List<Row> timed = rows.stream().filter(row -> row.nanos().containsKey(rival)).toList();
      List<Double> ratios = timed.stream().map(row -> log2(row.ratio(rival))).toList();
      chart.addSeries("vs " + rival, sizes(timed), ratios);
    }
    XYSeries par = chart.addSeries("same speed", sizes(rows), rows.stream().map(r -> 0).toList());
    par.setMarker(SeriesMarkers.NONE).setLineStyle(SeriesLines.DASH_DASH).setLineColor(Color.GRAY);
    return chart;
  }

  private static void style(XYStyler styler) {
    styler.setSeriesColors(COLOURS);
    styler.setChartBackgroundColor(Color.WHITE);
    styler.setLegendPosition(LegendPosition.OutsideE);
    styler.setLegendBorderColor(Color.WHITE);
  }

  /**
   * XChart's own logarithmic axes label only powers of ten. So the charts plot exponents of two,
   * and space the ticks so widely that they fall on whole ones.
   */
  private static void scale(XYStyler styler, List<Row> rows) {
    DoubleSummaryStatistics ratios =
        rows.stream()
            .flatMapToDouble(row -> row.rivals().stream().mapToDouble(r -> log2(row.ratio(r))))
            .summaryStatistics();
    double bottom = Math.min(-1, Math.floor(ratios.getMin()));
    double top = Math.max(1, Math.ceil(ratios.getMax()));
    double octaves = log2(rows.get(rows.size() - 1).bits()) - log2(rows.get(0).bits());
    styler.setYAxisMin(bottom).setYAxisMax(top);
    styler.setYAxisTickMarkSpacingHint((int) (0.75 * HEIGHT / (top - bottom)));
    styler.setXAxisTickMarkSpacingHint((int) Math.max(80, 0.6 * WIDTH / Math.max(2, octaves)));
    styler.setxAxisTickLabelsFormattingFunction(
        exponent -> String.format(Locale.ROOT, "%,.0f", Math.pow(2, exponent)));
    styler.setyAxisTickLabelsFormattingFunction(
        exponent ->
            new BigDecimal(Math.pow(2, exponent), new MathContext(4)).toPlainString() + "x");
  }

  private static List<Double> sizes(List<Row> rows) {
    return rows.stream().map(row -> log2(row.bits())).toList();
  }

  private static double log2(double x) {
    return Math.log(x) / Math.log(2);
  }
}

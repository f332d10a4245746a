package org.limber.measure;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.style.Styler.LegendPosition;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * Ratios of speed against the size in bits, on logarithmic axes. XChart's own label only powers of
 * ten, so this plots exponents of two, and spaces the ticks so widely that they fall on whole ones.
 */
public final class SpeedChart {
  private static final int WIDTH = 900;
  private static final int HEIGHT = 520;
  private static final int MOST_COLUMNS = 2;

  // Okabe and Ito's colours, which colour-blind readers can tell apart.
  private static final Color[] COLOURS = {
    new Color(0x0072B2), new Color(0xD55E00), new Color(0x009E73), new Color(0xCC79A7),
    new Color(0xE69F00), new Color(0x56B4E9), new Color(0x000000), new Color(0xF0E442)
  };

  private final String title;
  private final String ratioTitle;
  private final Map<String, Map<Double, Double>> lines = new LinkedHashMap<>();

  /** Starts a chart, which needs at least one point. */
  public SpeedChart(String title, String ratioTitle) {
    this.title = title;
    this.ratioTitle = ratioTitle;
  }

  /** Adds a point to the line of this name. */
  public void add(String line, int bits, double ratio) {
    lines.computeIfAbsent(line, name -> new TreeMap<>()).put(log2(bits), log2(ratio));
  }

  /** Returns one picture, with a panel for each chart. */
  public static byte[] png(List<SpeedChart> charts) throws IOException {
    System.setProperty("java.awt.headless", "true");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(picture(charts), "png", bytes);
    } catch (LinkageError | InternalError e) {
      throw new IOException("This Java installation cannot draw, as when it has no fonts: " + e, e);
    }
    return bytes.toByteArray();
  }

  private static BufferedImage picture(List<SpeedChart> charts) {
    int columns = Math.min(MOST_COLUMNS, charts.size());
    int rows = (charts.size() + columns - 1) / columns;
    BufferedImage image =
        new BufferedImage(columns * WIDTH, rows * HEIGHT, BufferedImage.TYPE_INT_RGB);
    Graphics2D sheet = image.createGraphics();
    sheet.fillRect(0, 0, image.getWidth(), image.getHeight());
    for (int i = 0; i < charts.size(); i++) {
      Graphics2D area =
          (Graphics2D) sheet.create(i % columns * WIDTH, i / columns * HEIGHT, WIDTH, HEIGHT);
      charts.get(i).panel().paint(area, WIDTH, HEIGHT);
    }
    return image;
  }

  private XYChart panel() {
    XYChart chart = new XYChart(WIDTH, HEIGHT);
    chart.setTitle(title);
    chart.setXAxisTitle("Bits");
    chart.setYAxisTitle(ratioTitle);
    List<Double> sizes = new ArrayList<>();
    DoubleSummaryStatistics ratios = new DoubleSummaryStatistics();
    lines.forEach(
        (name, points) -> {
          chart.addSeries(name, List.copyOf(points.keySet()), List.copyOf(points.values()));
          sizes.addAll(points.keySet());
          points.values().forEach(ratios::accept);
        });
    double[] ends = {Collections.min(sizes), Collections.max(sizes)};
    chart
        .addSeries("same speed", ends, new double[2])
        .setMarker(SeriesMarkers.NONE)
        .setLineStyle(SeriesLines.DASH_DASH)
        .setLineColor(Color.GRAY);
    style(chart.getStyler(), ends[1] - ends[0], ratios);
    return chart;
  }

  private static void style(XYStyler styler, double octaves, DoubleSummaryStatistics ratios) {
    styler.setSeriesColors(COLOURS);
    styler.setChartBackgroundColor(Color.WHITE);
    styler.setLegendPosition(LegendPosition.OutsideE);
    styler.setLegendBorderColor(Color.WHITE);
    double bottom = Math.min(-1, Math.floor(ratios.getMin()));
    double top = Math.max(1, Math.ceil(ratios.getMax()));
    styler.setYAxisMin(bottom).setYAxisMax(top);
    styler.setYAxisTickMarkSpacingHint((int) (0.75 * HEIGHT / (top - bottom)));
    styler.setXAxisTickMarkSpacingHint((int) Math.max(80, 0.6 * WIDTH / Math.max(2, octaves)));
    styler.setxAxisTickLabelsFormattingFunction(
        exponent -> Units.bits(Math.round(Math.pow(2, exponent))));
    styler.setyAxisTickLabelsFormattingFunction(
        exponent ->
            new BigDecimal(Math.pow(2, exponent), new MathContext(4)).toPlainString() + "x");
  }

  private static double log2(double x) {
    return Math.log(x) / Math.log(2);
  }
}

package org.limber.cli.compare;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import javax.imageio.ImageIO;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler.LegendPosition;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.colors.MatlabSeriesColors;

/**
 * Draws each table as a panel of one picture. Speeds are relative, so that crossovers stand out.
 */
final class Chart {
  private static final int WIDTH = 760;
  private static final int HEIGHT = 420;
  private static final int MOST_COLUMNS = 2;

  private Chart() {}

  static byte[] png(List<Table> tables) throws IOException {
    System.setProperty("java.awt.headless", "true");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(picture(tables), "png", bytes);
    } catch (LinkageError | InternalError e) {
      throw new IOException("This Java installation cannot draw, as when it has no fonts: " + e, e);
    }
    return bytes.toByteArray();
  }

  private static BufferedImage picture(List<Table> tables) {
    int columns = Math.min(MOST_COLUMNS, tables.size());
    int rows = (tables.size() + columns - 1) / columns;
    BufferedImage image =
        new BufferedImage(columns * WIDTH, rows * HEIGHT, BufferedImage.TYPE_INT_RGB);
    Graphics2D sheet = image.createGraphics();
    sheet.fillRect(0, 0, image.getWidth(), image.getHeight());
    for (int i = 0; i < tables.size(); i++) {
      Graphics2D area =
          (Graphics2D) sheet.create(i % columns * WIDTH, i / columns * HEIGHT, WIDTH, HEIGHT);
      panel(tables.get(i)).paint(area, WIDTH, HEIGHT);
    }
    return image;
  }

  private static XYChart panel(Table table) {
    XYChart chart = new XYChart(WIDTH, HEIGHT);
    chart.setTitle(table.operation());
    chart.setXAxisTitle("Bits");
    chart.setYAxisTitle("Speed, relative to " + table.contenders().get(0));
    for (int i = 0; i < table.contenders().size(); i++) {
      chart.addSeries(table.contenders().get(i), table.sizes(), table.speedUps(i));
    }
    XYStyler styler = chart.getStyler();
    styler.setLegendPosition(LegendPosition.OutsideE).setChartBackgroundColor(Color.WHITE);
    styler.setSeriesColors(new MatlabSeriesColors().getSeriesColors());
    styler.setXAxisDecimalPattern("#,###").setYAxisDecimalPattern("0.###");
    scale(styler, chart.getSeriesMap().values());
    return chart;
  }

  /** A logarithmic axis labels only powers of ten, so it must span whole ones, and a few. */
  private static void scale(XYStyler styler, Collection<XYSeries> lines) {
    XYSeries any = lines.iterator().next();
    styler
        .setXAxisLogarithmic(true)
        .setXAxisMin(decadeBelow(any.getXMin()))
        .setXAxisMax(10 * decadeBelow(any.getXMax()));
    double least = lines.stream().mapToDouble(XYSeries::getYMin).min().orElseThrow();
    double most = lines.stream().mapToDouble(XYSeries::getYMax).max().orElseThrow();
    if (most > 10 * least) {
      styler
          .setYAxisLogarithmic(true)
          .setYAxisMin(decadeBelow(least))
          .setYAxisMax(10 * decadeBelow(most));
    } else {
      styler.setYAxisMin(0.0);
    }
  }

  private static double decadeBelow(double x) {
    return Math.pow(10, Math.floor(Math.log10(x)));
  }
}

package org.limber.cli.tune;

import org.limber.cli.timing.Race;
import org.limber.internal.tuning.Thresholds;

/** A way to measure one threshold. */
interface Probe {
  /** Returns the threshold's name. */
  String name();

  /** Times the threshold's values, with the other rows as in the table. */
  Costs measure(Thresholds table, Race race);
}

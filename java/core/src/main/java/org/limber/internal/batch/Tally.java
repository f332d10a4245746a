package org.limber.internal.batch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The results of a batch, as its pieces come in. It is not thread-safe. */
public final class Tally<J, R> {
  private final Batch<J, R> batch;
  private final List<R> results;
  private @Nullable R found;
  private int missing;
  private int counted;

  @SuppressWarnings("NullAway") // Every place is filled before the list is handed out.
  public Tally(Batch<J, R> batch) {
    this.batch = batch;
    results = new ArrayList<>(Collections.nCopies(batch.size(), null));
    missing = batch.size();
  }

  /** Takes the results of the jobs with these indices, or one that ends a search. */
  public void add(int[] piece, List<R> answers) {
    Kind<J, R> kind = batch.kind();
    for (int i = 0; i < answers.size(); i++) {
      R answer = answers.get(i);
      if (kind.endsSearch(answer)) {
        found = answer;
      }
      results.set(piece[i], answer);
      counted += kind.count(batch.job(piece[i]));
    }
    missing -= answers.size();
  }

  public boolean isComplete() {
    return missing == 0 || found != null;
  }

  /** Returns what to report as done. It reaches {@link Batch#count} only with the last result. */
  public int progress() {
    return isComplete() ? batch.count() : Math.min(counted, batch.count() - 1);
  }

  /** Needs a complete tally. */
  public List<R> results() {
    return found != null ? List.of(found) : Collections.unmodifiableList(results);
  }
}

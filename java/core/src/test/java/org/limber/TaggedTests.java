package org.limber;

import static org.junit.platform.engine.discovery.ClassNameFilter.includeClassNamePatterns;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectPackage;
import static org.junit.platform.launcher.TagFilter.includeTags;

import java.io.PrintWriter;
import java.nio.charset.Charset;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/**
 * Runs tests without Maven, for a JVM with other settings or under an emulator. The arguments are a
 * tag and a pattern for the classes' simple names. It fails if a test fails, or if none passes.
 */
public final class TaggedTests {
  public static void main(String[] args) {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(selectPackage(TaggedTests.class.getPackageName()))
                .filters(includeTags(args[0]), includeClassNamePatterns(".*\\." + args[1]))
                .build(),
            listener);
    TestExecutionSummary summary = listener.getSummary();
    summary.printFailuresTo(new PrintWriter(System.out, true, Charset.defaultCharset()));
    long passed = summary.getTestsSucceededCount();
    long failed = summary.getTotalFailureCount();
    long skipped = summary.getTestsSkippedCount() + summary.getTestsAbortedCount();
    System.out.printf("%d passed, %d failed, %d skipped%n", passed, failed, skipped);
    System.exit(passed > 0 && failed == 0 ? 0 : 1);
  }
}

package org.limber.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.limber.testing.NeedsMpj;

/**
 * Compiles and runs every Java sample of the README and the manual.
 *
 * <p>A sample stands alone: imports and statements, or a whole class. One whose fence says {@code
 * java no-run} is only compiled. Where a sample has {@code // prints} comments, they are its
 * output.
 */
class SamplesTest {
  private static final Pattern SAMPLE = Pattern.compile("(?ms)^ *```java( no-run)?$(.*?)^ *```");
  private static final Pattern IMPORT = Pattern.compile("(?m)^ *import .*");
  private static final Pattern CLASS = Pattern.compile("(?m)^(?:public )?(?:final )?class (\\w+)");
  private static final Pattern PRINTS = Pattern.compile("// prints (.*)");
  private static final String USUAL_IMPORTS =
      "import java.math.*; import java.security.*; import java.util.*; import org.limber.*;";

  @TempDir Path folder;

  @TestFactory
  List<DynamicTest> samples() throws IOException {
    Path root = Path.of(System.getProperty("limber.root"));
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> top = Files.list(root);
        Stream<Path> manual = Files.list(root.resolve("src/docs"))) {
      for (Path page :
          Stream.concat(top, manual)
              .filter(path -> path.toString().endsWith(".md"))
              .sorted()
              .toList()) {
        String text = Files.readString(page);
        for (MatchResult sample : SAMPLE.matcher(text).results().toList()) {
          String place =
              page.getFileName() + ":" + (text.substring(0, sample.start()).lines().count() + 1);
          tests.add(
              dynamicTest(place, () -> check(place, sample.group(2), sample.group(1) == null)));
        }
      }
    }
    assertFalse(tests.isEmpty());
    return tests;
  }

  private void check(String place, String code, boolean run) throws Exception {
    Path classes = Files.createTempDirectory(folder, "sample");
    String name = compile(place, code, classes);
    if (run) {
      assumeTrue(NeedsMpj.Condition.isMet() || !code.contains("org.limber.mpj"));
      String output = outputOf(name, classes);
      List<String> promised = PRINTS.matcher(code).results().map(match -> match.group(1)).toList();
      if (!promised.isEmpty()) {
        assertLinesMatch(promised, output.lines().toList(), place);
      }
    }
  }

  /** Returns the name of the class. */
  private static String compile(String place, String code, Path classes) throws IOException {
    Matcher whole = CLASS.matcher(code);
    boolean isWhole = whole.find();
    String name = isWhole ? whole.group(1) : "Sample";
    String source =
        isWhole
            ? code
            : "%s%s public class Sample { public static void main(String[] args) throws Exception {%s}}"
                .formatted(
                    USUAL_IMPORTS,
                    IMPORT
                        .matcher(code)
                        .results()
                        .map(MatchResult::group)
                        .collect(Collectors.joining()),
                    IMPORT.matcher(code).replaceAll(""));
    Path file = Files.writeString(classes.resolve(name + ".java"), source);
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, "-proc:none", "-encoding", "UTF-8", file.toString());
    assertEquals(0, status, () -> place + "\n" + errors);
    return name;
  }

  private static String outputOf(String name, Path classes) throws Exception {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    PrintStream console = System.out;
    System.setOut(new PrintStream(output, true, UTF_8));
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      loader.loadClass(name).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    } finally {
      System.setOut(console);
    }
    return output.toString(UTF_8);
  }
}

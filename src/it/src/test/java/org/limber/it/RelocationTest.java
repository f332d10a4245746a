package org.limber.it;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.limber.testing.Jvm;
import org.limber.testing.NeedsMpj;

/** Two libraries have each shaded Limber with maven-shade, and a program has both in one jar. */
@DisabledOnOs(value = OS.MAC, disabledReason = "another version would break the code signature")
class RelocationTest {
  private static final Path SHADED = Built.ROOT.resolve("src/it/target/relocated");
  private static final String OTHER_VERSION = "x" + Built.VERSION.substring(1);

  @TempDir Path folder;

  /** Calls a method of each library's {@code Sdk}. */
  static final class Program {
    public static void main(String[] args) throws ReflectiveOperationException {
      for (String home : new String[] {"com.one.shaded.limber", "two"}) {
        System.out.print(Class.forName(home + ".it.sdk.Sdk").getMethod(args[0]).invoke(null) + ";");
      }
    }
  }

  @Test
  void eachCoreLoadsItsOwnLibrary() throws Exception {
    assertEquals("true;true;", run("core"));
  }

  @Test
  void eachProviderSigns() throws Exception {
    assertEquals("true;true;", run("provider"));
  }

  @Test
  @NeedsMpj
  void eachLaunchesACluster() throws Exception {
    assertEquals("true;true;", run("cluster"));
  }

  private String run(String method) throws Exception {
    Map<String, byte[]> files = Jars.read(SHADED.resolve("one.jar"));
    Jars.read(SHADED.resolve("two.jar"))
        .forEach((name, bytes) -> files.put(name, ofOtherVersion(name, bytes)));
    assertFalse(files.keySet().stream().anyMatch(name -> name.startsWith("org/limber/")));
    files.putAll(Jars.of(Program.class));
    return Jvm.run(
        new ProcessBuilder(
            Built.tool("java"),
            "-XX:TieredStopAtLevel=1",
            "--enable-native-access=ALL-UNNAMED",
            "-Dlimber.native=require",
            "-cp",
            Jars.write(folder.resolve("both.jar"), files).toString(),
            Program.class.getName(),
            method));
  }

  /** A core refuses a library of any version but its own. */
  private static byte[] ofOtherVersion(String name, byte[] bytes) {
    if (!name.contains("/native/") && !name.endsWith("/version.txt")) {
      return bytes;
    }
    String text = new String(bytes, ISO_8859_1);
    assertTrue(text.contains(Built.VERSION), name);
    return text.replace(Built.VERSION, OTHER_VERSION).getBytes(ISO_8859_1);
  }
}

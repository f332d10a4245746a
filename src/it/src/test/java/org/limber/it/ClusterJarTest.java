package org.limber.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.limber.testing.Jvm;
import org.limber.testing.NeedsMpj;

/** The jar of clusters needs nothing but the core's. */
@NeedsMpj
class ClusterJarTest {
  private static final String PROGRAM =
      """
      import java.math.BigInteger;
      import java.util.List;

      class Program {
        public static void main(String[] args) {
          try (var engine = org.limber.mpj.Cluster.launch(1, 1)) {
            System.out.print(engine.gcdAll(List.of(BigInteger.TEN), List.of(BigInteger.TWO)));
          }
        }
      }
      """;

  @Test
  void launchesFromTheModulePathInAFolderWithAnAwkwardName(@TempDir Path temporary)
      throws Exception {
    Path folder = Files.createDirectory(temporary.resolve("100% my #1 +jars"));
    String path =
        Files.copy(Built.jar("core"), folder.resolve("a.jar"))
            + File.pathSeparator
            + Files.copy(Built.jar("mpj"), folder.resolve("b.jar"));
    Path program = Files.writeString(folder.resolve("Program.java"), PROGRAM);
    ProcessBuilder java =
        new ProcessBuilder(
            Built.tool("java"),
            "-XX:TieredStopAtLevel=1",
            "--module-path",
            path,
            "--add-modules",
            "org.limber.mpj",
            "--enable-native-access=org.limber",
            program.toString());
    assertEquals("[2]", Jvm.run(java));
  }

  @Test
  void carriesTheLicencesAndNoClassThatCouldClash() throws Exception {
    try (ZipFile jar = new ZipFile(Built.jar("mpj").toFile())) {
      List<String> names = jar.stream().map(ZipEntry::getName).toList();
      assertTrue(
          names.containsAll(
              List.of(
                  "META-INF/licenses/mpj-express.txt", "META-INF/licenses/reload4j-LICENSE.txt")));
      assertEquals(
          List.of("module-info.class"),
          names.stream()
              .filter(name -> name.endsWith(".class") && !name.startsWith("org/limber/mpj/"))
              .toList());
    }
  }
}

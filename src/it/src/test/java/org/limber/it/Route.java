package org.limber.it;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Provider;
import java.security.Security;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.limber.testing.Jvm;

/** The two ways to put Limber under a program that knows nothing of it. */
enum Route {
  AGENT {
    @Override
    List<String> options(Path folder) {
      return List.of(
          "-javaagent:" + Built.jar("agent"), "-Dlimber.agent.report=" + folder.resolve("report"));
    }

    @Override
    List<Path> jars() {
      return List.of();
    }

    @Override
    void assertWorked(Path folder, String output, int powers, String... services)
        throws IOException {
      Properties calls = new Properties();
      try (Reader report = Files.newBufferedReader(folder.resolve("report"))) {
        calls.load(report);
      }
      assertTrue(Long.parseLong(calls.getProperty("modPow", "0")) >= powers, calls::toString);
    }
  },

  PROVIDER {
    /** Puts Limber first in a {@code java.security} file, and has the JCA log each choice. */
    @Override
    List<String> options(Path folder) throws IOException {
      List<String> lines = new ArrayList<>(List.of("security.provider.1=Limber"));
      for (Provider provider : Security.getProviders()) {
        lines.add("security.provider." + (lines.size() + 1) + "=" + provider.getName());
      }
      return List.of(
          "-Djava.security.properties=" + Files.write(folder.resolve("java.security"), lines),
          "-Djava.security.debug=provider:engine=signature,cipher,keyagreement,keypairgenerator");
    }

    @Override
    List<Path> jars() {
      return List.of(Built.jar("core"), Built.jar("provider"));
    }

    @Override
    void assertWorked(Path folder, String output, int powers, String... services) {
      for (String service : services) {
        assertTrue(
            came(output, service, "Limber"), () -> service + " did not go to Limber:\n" + output);
      }
    }
  };

  abstract List<String> options(Path folder) throws IOException;

  /** Returns what goes on the class path or the module path. */
  abstract List<Path> jars();

  /**
   * Asserts that Limber did the work of the last run in the folder.
   *
   * @param powers the fewest exponentiations that the agent must have done
   * @param services what the JCA must have got from the provider, in the words of its log
   */
  abstract void assertWorked(Path folder, String output, int powers, String... services)
      throws IOException;

  /** Runs a program in the folder, with only its own classes and libraries beside Limber's jars. */
  String run(Path folder, Class<?> main, Class<?>... libraries) throws Exception {
    List<Path> classPath = new ArrayList<>(jars());
    classPath.add(location(main));
    for (Class<?> library : libraries) {
      classPath.add(location(library));
    }
    return java(folder, "-cp", join(classPath), main.getName());
  }

  String java(Path folder, String... arguments) throws Exception {
    return tool(folder, "java", "", List.of(), arguments);
  }

  String keytool(Path folder, String arguments) throws Exception {
    List<String> classPath = List.of("-Djava.class.path=" + join(jars()));
    return tool(
        folder,
        "keytool",
        "-J",
        classPath,
        (arguments + " -keystore keys.p12 -storepass secret").split(" "));
  }

  private String tool(
      Path folder, String name, String prefix, List<String> more, String... arguments)
      throws Exception {
    List<String> command = new ArrayList<>(List.of(Built.tool(name)));
    Stream.of(options(folder), more, List.of("-XX:TieredStopAtLevel=1"))
        .flatMap(List::stream)
        .forEach(option -> command.add(prefix + option));
    command.addAll(List.of(arguments));
    return Jvm.run(new ProcessBuilder(command).directory(folder.toFile()));
  }

  /** Returns whether the JCA's log shows this choice. Its commas differ between releases. */
  static boolean came(String log, String service, String provider) {
    return log.replace(", mode:", "")
        .replace(",", "")
        .contains(service + " algorithm from: " + provider);
  }

  static Path location(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  static String join(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }
}

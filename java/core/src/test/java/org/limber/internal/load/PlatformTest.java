package org.limber.internal.load;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformTest {
  @ParameterizedTest
  @CsvSource({
    "Linux, amd64, Linux-amd64",
    "Mac OS X, x86_64, Mac-x86_64",
    "Mac OS X, aarch64, Mac-aarch64",
    "Windows 11, amd64, Windows-amd64",
    "Windows Server 2022, amd64, Windows-amd64"
  })
  void everyVersionOfASystemSharesAFolder(String system, String architecture, String folder) {
    assertEquals(folder, Platform.folder(system, architecture));
  }
}

package org.limber.provider;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.security.Provider;
import java.security.Security;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstallTest {
  private static int position(Provider provider) {
    return Stream.of(Security.getProviders())
            .map(Provider::getName)
            .toList()
            .indexOf(provider.getName())
        + 1;
  }

  @AfterEach
  void remove() {
    Security.removeProvider("Limber");
    Security.removeProvider("Token");
  }

  @Test
  void goesAheadOfTheJdkOnce() {
    Provider limber = LimberProvider.install();
    assertEquals(1, position(limber));
    assertSame(limber, LimberProvider.install());
  }

  /** The JDK's order is SUN, SunRsaSign, SunEC, SunJSSE, SunJCE. */
  @ParameterizedTest
  @CsvSource({"1,2", "2,3", "3,6", "6,1"})
  void staysBehindAProviderThatCameBeforeTheJdks(int tokenPosition, int expected) {
    Security.insertProviderAt(new Token(), tokenPosition);
    assertEquals(expected, position(LimberProvider.install()));
  }
}

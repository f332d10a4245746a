package org.limber.mpj;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class CodecFuzzTest {
  static Stream<byte[]> seeds() {
    return CodecTest.MESSAGES.stream().map(Codec::encode);
  }

  @MethodSource("seeds")
  @FuzzTest
  void anyBytes(byte[] bytes) throws IOException {
    CodecTest.check(bytes);
  }
}

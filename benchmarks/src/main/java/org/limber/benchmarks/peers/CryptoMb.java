package org.limber.benchmarks.peers;

import static org.limber.benchmarks.peers.Foreign.CType.INT;
import static org.limber.benchmarks.peers.Foreign.CType.POINTER;
import static org.limber.benchmarks.peers.Foreign.CType.SIZE;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.limber.ModPow;
import org.limber.benchmarks.peers.Foreign.CType;
import org.limber.benchmarks.peers.NativeMemory.Block;
import org.limber.measure.Call;
import org.limber.measure.Call.Unread;

/** Intel's crypto_mb, which runs eight exponentiations at once in the lanes of AVX-512 IFMA. */
public final class CryptoMb {
  private static final int LANES = 8;

  static {
    // The library names no folder for Intel's run-time libraries, so they must be there before it.
    for (String name : List.of("libintlc.so.5", "libimf.so", "libirng.so", "libsvml.so")) {
      Foreign.load(Peers.CRYPTO_MB_LIBRARY.resolveSibling(name));
    }
  }

  private static final CFunction FEATURES = mbx(SIZE, "get_cpu_features");
  private static final CFunction BUFFER_SIZE = mbx(INT, "exp_BufferSize", INT);
  private static final CFunction EXP_MB8 =
      mbx(INT, "exp_mb8", POINTER, POINTER, POINTER, INT, POINTER, INT, POINTER, INT);

  // MBX_AVX512_GENERAL_ISA of cpu_features.h. Without these, mbx_exp_mb8 only returns an error.
  private static final long NEEDED_FEATURES = 0xa3_0310_0000L;

  private CryptoMb() {}

  static boolean runsOnThisCpu() {
    return (FEATURES.call() & NEEDED_FEATURES) == NEEDED_FEATURES;
  }

  /**
   * Prepares {@code mbx_exp_mb8} for each eight jobs. They all have moduli of one length, and no
   * longer bases or exponents.
   */
  public static Call modPowAll(List<ModPow> jobs) {
    int bits = jobs.get(0).modulus().bitLength();
    int n = Limbs.count(jobs.get(0).modulus());
    long workBytes = BUFFER_SIZE.call(bits);
    long work = NativeMemory.allocate(workBytes).address();
    List<Block> results = jobs.stream().map(job -> Limbs.allocate(n)).toList();
    long out = pointers(results);
    long bases = pointers(jobs.stream().map(job -> Limbs.of(job.base(), n)).toList());
    long exponents = pointers(jobs.stream().map(job -> Limbs.of(job.exponent(), n)).toList());
    long moduli = pointers(jobs.stream().map(job -> Limbs.of(job.modulus(), n)).toList());
    long end = (long) jobs.size() * Long.BYTES;
    Unread unread = () -> results.stream().map(block -> Limbs.read(block, n)).toList();
    return () -> {
      for (long at = 0; at < end; at += LANES * Long.BYTES) {
        long status =
            EXP_MB8.call(
                out + at, bases + at, exponents + at, bits, moduli + at, bits, work, workBytes);
        if (status != 0) {
          throw new IllegalStateException("mbx_exp_mb8 gave " + Integer.toHexString((int) status));
        }
      }
      return unread;
    };
  }

  /** Returns an array of the blocks' addresses. Their number must fill every call's lanes. */
  private static long pointers(List<Block> blocks) {
    if (blocks.size() % LANES != 0) {
      throw new IllegalArgumentException("crypto_mb takes jobs in eights");
    }
    Block array = NativeMemory.allocate((long) blocks.size() * Long.BYTES);
    ByteBuffer addresses = array.buffer().order(ByteOrder.nativeOrder());
    blocks.forEach(block -> addresses.putLong(block.address()));
    return array.address();
  }

  private static CFunction mbx(CType result, String name, CType... parameters) {
    return CFunction.of(Peers.CRYPTO_MB_LIBRARY, result, "mbx_" + name, parameters);
  }
}

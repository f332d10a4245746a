package org.limber.agent.classfile;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** Entries to append to a constant pool. Each method returns an entry's index. Names are ASCII. */
final class ConstantPool {
  static final int UTF8 = 1;
  static final int CLASS = 7;
  static final int STRING = 8;
  static final int FIELD = 9;
  static final int METHOD = 10;
  static final int NAME_AND_TYPE = 12;

  private final Output entries = new Output();
  private final Map<String, Integer> texts = new HashMap<>();
  private int count;

  /** Starts after the entries of a pool whose {@code constant_pool_count} is given. */
  ConstantPool(int count) {
    this.count = count;
  }

  /** Returns how many indices an entry takes, once it has skipped its body. */
  static int skipEntry(Input in) {
    int tag = in.u1();
    int length =
        switch (tag) {
          case UTF8 -> in.u2();
          case CLASS, STRING, 16, 19, 20 -> 2; // also a method type, a module, a package
          case 15 -> 3; // a method handle
          case 3, 4 -> 4; // an int, a float
          case FIELD, METHOD, 11, NAME_AND_TYPE, 17, 18 -> 4; // also interface and dynamic calls
          case 5, 6 -> Long.BYTES; // a long, a double
          default -> throw new UnsupportedOperationException("constants of kind " + tag);
        };
    in.skip(length);
    return length == Long.BYTES && tag != UTF8 ? 2 : 1;
  }

  int count() {
    return count;
  }

  Output entries() {
    return entries;
  }

  int text(String text) {
    Integer known = texts.putIfAbsent(text, count);
    if (known != null) {
      return known;
    }
    entries.u1(UTF8).u2(text.length()).writeBytes(text.getBytes(StandardCharsets.ISO_8859_1));
    return count++;
  }

  int type(String internalName) {
    return single(CLASS, text(internalName));
  }

  int string(String value) {
    return single(STRING, text(value));
  }

  /** The tag is {@link #FIELD} or {@link #METHOD}. */
  int member(int tag, String owner, String name, String descriptor) {
    return pair(tag, type(owner), pair(NAME_AND_TYPE, text(name), text(descriptor)));
  }

  private int single(int tag, int index) {
    entries.u1(tag).u2(index);
    return count++;
  }

  private int pair(int tag, int first, int second) {
    entries.u1(tag).u2(first).u2(second);
    return count++;
  }
}

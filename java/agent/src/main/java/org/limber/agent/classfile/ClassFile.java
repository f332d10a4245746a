package org.limber.agent.classfile;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * A class file whose methods can be given prologues. Whatever it cannot do is an {@link
 * UnsupportedOperationException} that names the obstacle, and changes no method.
 */
public final class ClassFile {
  /** The magic number and the version. */
  private static final int HEADER_BYTES = 8;

  /** A member's flags, name and descriptor. */
  private static final int MEMBER_HEADER_BYTES = 6;

  private final byte[] bytes;
  private final int[] constantPositions;
  private final int poolEnd;
  private final ConstantPool constants;
  private final String name;

  /** Where each field and method begins, by its name and descriptor. */
  private final Map<String, Integer> members = new HashMap<>();

  /** The new bodies of {@code Code} attributes, by the position of the old one's length. */
  private final Map<Integer, Output> replacements = new TreeMap<>();

  /** Reads a class file, which it never changes. */
  public ClassFile(byte[] bytes) {
    this.bytes = bytes;
    Input in = new Input(bytes, HEADER_BYTES);
    constantPositions = new int[in.u2()];
    for (int i = 1; i < constantPositions.length; i += ConstantPool.skipEntry(in)) {
      constantPositions[i] = in.position() + 1;
    }
    poolEnd = in.position();
    constants = new ConstantPool(constantPositions.length);
    in.u2(); // the flags
    name = text(new Input(bytes, constantPositions[in.u2()]).u2());
    in.u2(); // the superclass
    in.skip(in.u2() * Short.BYTES); // the interfaces
    findMembers(in); // the fields
    findMembers(in); // the methods
  }

  /** Returns no instructions yet, for a prologue in this class. */
  public Code code() {
    return new Code(constants, this);
  }

  /**
   * Makes a constructor or an instance method begin with {@code r = ask; if (r != null) answer;}.
   *
   * @param ask leaves one reference on the stack, and changes no variable
   * @param answer takes that reference, and returns
   */
  public void prepend(String method, String descriptor, Code ask, Code answer) {
    Input in = new Input(bytes, member(method, descriptor));
    in.skip(MEMBER_HEADER_BYTES);
    for (int left = in.u2(); left > 0; left--) {
      boolean isCode = text(in.u2()).equals("Code");
      int position = in.position();
      int size = in.u4();
      if (isCode) {
        replacements.put(position, new Prologue(this, ask, answer).prependTo(in));
        return;
      }
      in.skip(size);
    }
    throw new UnsupportedOperationException(name + " has no code for " + method + descriptor);
  }

  /** Returns the class file with its prologues. */
  public byte[] toBytes() {
    Input in = new Input(bytes, 0);
    Output out = new Output();
    in.copy(HEADER_BYTES, out);
    in.u2();
    out.u2(constants.count());
    in.copy(poolEnd - in.position(), out);
    out.append(constants.entries());
    for (Map.Entry<Integer, Output> replacement : replacements.entrySet()) {
      in.copy(replacement.getKey() - in.position(), out);
      in.skip(in.u4());
      out.u4(replacement.getValue().size()).append(replacement.getValue());
    }
    in.copy(bytes.length - in.position(), out);
    return out.toByteArray();
  }

  String name() {
    return name;
  }

  ConstantPool constants() {
    return constants;
  }

  /** Returns the position of a field or method that is not static. */
  int member(String member, String descriptor) {
    Integer position = members.get(member + " " + descriptor);
    if (position == null) {
      throw new UnsupportedOperationException(name + " has no " + member + " " + descriptor);
    }
    return position;
  }

  /** Returns a name from the original pool. Only ASCII comes out right, and no more is needed. */
  String text(int index) {
    Input in = new Input(bytes, constantPositions[index]);
    int length = in.u2();
    return new String(bytes, in.position(), length, StandardCharsets.ISO_8859_1);
  }

  private void findMembers(Input in) {
    for (int left = in.u2(); left > 0; left--) {
      int position = in.position();
      int flags = in.u2();
      int member = in.u2();
      int descriptor = in.u2();
      if ((flags & NewClass.STATIC) == 0) {
        members.put(text(member) + " " + text(descriptor), position);
      }
      for (int attributes = in.u2(); attributes > 0; attributes--) {
        in.u2();
        in.skip(in.u4());
      }
    }
  }
}

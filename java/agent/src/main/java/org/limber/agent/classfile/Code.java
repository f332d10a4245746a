package org.limber.agent.classfile;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Instructions with no branch, for one class file. */
public final class Code {
  public static final int LLOAD = 0x16;
  public static final int ALOAD = 0x19;
  public static final int DUP = 0x59;
  public static final int DUP_X1 = 0x5A;
  public static final int SWAP = 0x5F;
  public static final int IRETURN = 0xAC;
  public static final int LRETURN = 0xAD;
  public static final int ARETURN = 0xB0;
  public static final int RETURN = 0xB1;
  public static final int GETSTATIC = 0xB2;
  public static final int PUTSTATIC = 0xB3;
  public static final int GETFIELD = 0xB4;
  public static final int INVOKEVIRTUAL = 0xB6;
  public static final int INVOKESPECIAL = 0xB7;
  public static final int INVOKESTATIC = 0xB8;

  /** No code here needs a deeper stack, or more variables. */
  static final int MOST_SLOTS = 8;

  private static final int BIPUSH = 0x10;
  private static final int LDC_W = 0x13;
  private static final int ILOAD = 0x15;
  private static final int AALOAD = 0x32;
  private static final int NEW = 0xBB;
  private static final int CHECKCAST = 0xC0;

  private final ConstantPool constants;
  private final @Nullable ClassFile file;
  private final Output bytes = new Output();

  /** Takes the file too if that is an existing class's. */
  Code(ConstantPool constants, @Nullable ClassFile file) {
    this.constants = constants;
    this.file = file;
  }

  /** Adds an instruction that has no operand. */
  public Code add(int opcode) {
    bytes.u1(opcode);
    return this;
  }

  /** Adds the load of a local variable. */
  public Code load(int opcode, int slot) {
    bytes.u1(opcode).u1(slot);
    return this;
  }

  /** Adds the loads of consecutive variables. Each descriptor is I, J or that of a reference. */
  public Code loadAll(List<String> descriptors, int firstSlot) {
    int slot = firstSlot;
    for (String descriptor : descriptors) {
      boolean wide = descriptor.equals("J");
      load(wide ? LLOAD : descriptor.equals("I") ? ILOAD : ALOAD, slot);
      slot += wide ? 2 : 1;
    }
    return this;
  }

  /** Pushes a constant. */
  public Code string(String text) {
    bytes.u1(LDC_W).u2(constants.string(text));
    return this;
  }

  /** Casts the reference on the stack. */
  public Code cast(String type) {
    bytes.u1(CHECKCAST).u2(constants.type(type));
    return this;
  }

  /** Replaces the array on the stack by one of its first 128 references. */
  public Code element(int index) {
    bytes.u1(BIPUSH).u1(index).u1(AALOAD);
    return this;
  }

  /** Pushes a new object, made by the constructor that takes no arguments. */
  public Code construct(String type) {
    bytes.u1(NEW).u2(constants.type(type));
    return add(DUP).member(INVOKESPECIAL, type, "<init>", "()V");
  }

  /**
   * Adds an instruction that names a field or a method.
   *
   * @throws UnsupportedOperationException if the owner is this file's class, and lacks the member
   */
  public Code member(int opcode, String owner, String name, String descriptor) {
    if (file != null && owner.equals(file.name())) {
      file.member(name, descriptor);
    }
    int tag = descriptor.charAt(0) == '(' ? ConstantPool.METHOD : ConstantPool.FIELD;
    bytes.u1(opcode).u2(constants.member(tag, owner, name, descriptor));
    return this;
  }

  Output bytes() {
    return bytes;
  }
}

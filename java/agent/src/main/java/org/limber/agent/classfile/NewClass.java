package org.limber.agent.classfile;

/** A class file that is written from nothing. Its methods have no branches. */
public final class NewClass {
  public static final int PUBLIC = 0x0001;
  public static final int PROTECTED = 0x0004;
  public static final int STATIC = 0x0008;
  public static final int FINAL = 0x0010;
  public static final int ABSTRACT = 0x0400;

  private static final int MAGIC = 0xCAFEBABE;
  private static final int JAVA_17 = 61;

  private final ConstantPool constants = new ConstantPool(1);
  private final Output head = new Output();
  private final Output fields = new Output();
  private final Output methods = new Output();
  private int fieldCount;
  private int methodCount;

  /** Starts with no members and no interfaces. */
  public NewClass(int flags, String name, String superclass) {
    head.u2(flags).u2(constants.type(name)).u2(constants.type(superclass)).u2(0);
  }

  /** Returns an empty body for a method of this class. */
  public Code code() {
    return new Code(constants, null);
  }

  /** Adds a field with one annotation, which is given by its descriptor. */
  public void field(int flags, String name, String descriptor, String annotation) {
    Output annotations = new Output().u2(1).u2(constants.text(annotation)).u2(0);
    member(fields, flags, name, descriptor).u2(1);
    fields.attribute(constants.text("RuntimeVisibleAnnotations"), annotations);
    fieldCount++;
  }

  /** Adds a public method with no body. */
  public void abstractMethod(String name, String descriptor) {
    member(methods, PUBLIC | ABSTRACT, name, descriptor).u2(0);
    methodCount++;
  }

  /** Adds a method with a body. */
  public void method(int flags, String name, String descriptor, Code code) {
    Output body = new Output().u2(Code.MOST_SLOTS).u2(Code.MOST_SLOTS);
    body.u4(code.bytes().size()).append(code.bytes()).u2(0).u2(0); // no handlers or attributes
    member(methods, flags, name, descriptor).u2(1).attribute(constants.text("Code"), body);
    methodCount++;
  }

  /** Returns the class file. */
  public byte[] toBytes() {
    Output out = new Output().u4(MAGIC).u4(JAVA_17);
    out.u2(constants.count()).append(constants.entries()).append(head);
    out.u2(fieldCount).append(fields).u2(methodCount).append(methods);
    return out.u2(0).toByteArray(); // no attributes
  }

  private Output member(Output out, int flags, String name, String descriptor) {
    return out.u2(flags).u2(constants.text(name)).u2(constants.text(descriptor));
  }
}

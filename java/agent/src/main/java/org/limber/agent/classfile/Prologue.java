package org.limber.agent.classfile;

/**
 * Code in front of a method's own, which may return in its place:
 *
 * <pre>
 *         nop ...       so that the length is a multiple of 4, to which switches are aligned
 *         (ask)         leaves one reference
 *         dup
 *         ifnull skip
 *         (answer)      returns
 *   skip: pop
 * </pre>
 *
 * <p>Branches are relative, so the method's own instructions follow unchanged. What must move is
 * each absolute offset: those of handlers, of lines, of variables, and of {@code new} in a frame.
 */
final class Prologue {
  private static final int NOP = 0x00;
  private static final int POP = 0x57;
  private static final int IFNULL = 0xC6;
  private static final int BRANCH_BYTES = 3;
  private static final int ALIGNMENT = 4;

  // The kinds of frame, each from its first tag.
  private static final int ONE_ITEM = 64;
  private static final int RESERVED = 128;
  private static final int ONE_ITEM_EXTENDED = 247;
  private static final int SAME_EXTENDED = 251;
  private static final int FULL = 255;

  // The kinds of type in a frame that have an operand.
  private static final int OBJECT = 7;
  private static final int UNINITIALIZED = 8;

  private static final String FRAMES = "StackMapTable";

  private final ClassFile file;
  private final Output code = new Output();

  Prologue(ClassFile file, Code ask, Code answer) {
    this.file = file;
    Output test = new Output().append(ask.bytes()).u1(Code.DUP);
    test.u1(IFNULL).u2(BRANCH_BYTES + answer.bytes().size()).append(answer.bytes()).u1(POP);
    while ((code.size() + test.size()) % ALIGNMENT != 0) {
      code.u1(NOP);
    }
    code.append(test);
  }

  /** Reads the body of a {@code Code} attribute, and returns it with this prologue. */
  Output prependTo(Input in) {
    Output out = new Output().u2(Math.max(in.u2(), Code.MOST_SLOTS)).u2(in.u2());
    int length = in.u4();
    out.u4(code.size() + length).append(code);
    in.copy(length, out);
    int handlers = in.u2();
    out.u2(handlers);
    for (int i = 0; i < handlers; i++) {
      out.u2(moved(in)).u2(moved(in)).u2(moved(in)).u2(in.u2());
    }

    Output attributes = new Output();
    int count = 1;
    Output frames = frames(in, 0);
    for (int left = in.u2(); left > 0; left--) {
      int name = in.u2();
      int size = in.u4();
      switch (file.text(name)) {
        case FRAMES -> frames = frames(in, in.u2());
        case "LineNumberTable", "LocalVariableTable", "LocalVariableTypeTable" -> {
          attributes.attribute(name, table(in, size));
          count++;
        }
        default -> in.skip(size); // Type annotations, whose offsets would be wrong.
      }
    }
    return out.u2(count).append(attributes).attribute(file.constants().text(FRAMES), frames);
  }

  private int moved(Input in) {
    return in.u2() + code.size();
  }

  /** Copies a table whose rows are equally long, and begin with an offset. */
  private Output table(Input in, int size) {
    int rows = in.u2();
    Output out = new Output().u2(rows);
    for (int i = 0; i < rows; i++) {
      in.copy((size - Short.BYTES) / rows - Short.BYTES, out.u2(moved(in)));
    }
    return out;
  }

  /**
   * Returns the frame of {@code skip}, and then the method's own. A frame is written as its
   * difference from the one before. Since {@code skip} is the last byte before the method's code,
   * and no variable has changed, all those differences stay right.
   */
  private Output frames(Input in, int count) {
    Output out = new Output().u2(count + 1);
    out.u1(ONE_ITEM_EXTENDED).u2(code.size() - 1);
    out.u1(OBJECT).u2(file.constants().type("java/lang/Object"));
    for (int i = 0; i < count; i++) {
      int tag = in.u1();
      out.u1(tag);
      if (tag < RESERVED) {
        copyTypes(in, tag < ONE_ITEM ? 0 : 1, out);
      } else if (tag < ONE_ITEM_EXTENDED) {
        throw new UnsupportedOperationException("frames of kind " + tag);
      } else if (tag < FULL) {
        out.u2(in.u2());
        copyTypes(in, tag == ONE_ITEM_EXTENDED ? 1 : Math.max(tag - SAME_EXTENDED, 0), out);
      } else {
        out.u2(in.u2());
        int locals = in.u2();
        copyTypes(in, locals, out.u2(locals));
        int stack = in.u2();
        copyTypes(in, stack, out.u2(stack));
      }
    }
    return out;
  }

  private void copyTypes(Input in, int count, Output out) {
    for (int i = 0; i < count; i++) {
      int tag = in.u1();
      out.u1(tag);
      if (tag == OBJECT) {
        out.u2(in.u2());
      } else if (tag == UNINITIALIZED) {
        out.u2(moved(in));
      }
    }
  }
}

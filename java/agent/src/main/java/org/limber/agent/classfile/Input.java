package org.limber.agent.classfile;

/** A position in a class file, which moves on as it is read. */
final class Input {
  private final byte[] bytes;
  private int position;

  Input(byte[] bytes, int position) {
    this.bytes = bytes;
    this.position = position;
  }

  int position() {
    return position;
  }

  int u1() {
    return bytes[position++] & 0xFF;
  }

  int u2() {
    return u1() << Byte.SIZE | u1();
  }

  int u4() {
    return u2() << Short.SIZE | u2();
  }

  void skip(int length) {
    position += length;
  }

  void copy(int length, Output to) {
    to.write(bytes, position, length);
    position += length;
  }
}

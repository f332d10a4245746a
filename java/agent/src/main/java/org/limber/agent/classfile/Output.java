package org.limber.agent.classfile;

import java.io.ByteArrayOutputStream;

/** Bytes being written, with the format's big-endian numbers. */
final class Output extends ByteArrayOutputStream {
  Output u1(int value) {
    write(value);
    return this;
  }

  Output u2(int value) {
    return u1(value >> Byte.SIZE).u1(value);
  }

  Output u4(int value) {
    return u2(value >> Short.SIZE).u2(value);
  }

  Output append(Output other) {
    write(other.buf, 0, other.count);
    return this;
  }

  /** Writes an attribute: the index of its name, its length, and its body. */
  Output attribute(int name, Output body) {
    return u2(name).u4(body.size()).append(body);
  }
}

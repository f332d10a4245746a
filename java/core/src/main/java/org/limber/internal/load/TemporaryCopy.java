package org.limber.internal.load;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;

/** One file in a fresh, owner-only folder. Closing removes it, and those that killed JVMs left. */
final class TemporaryCopy implements AutoCloseable {
  private static final String PREFIX = "limber-unpacked-";
  private static final int ATTEMPTS = 100;
  private static final int BUFFER_BYTES = 64 * 1024;

  /** A JVM needs its copy for milliseconds. */
  private static final long ABANDONED_MILLIS = 60_000;

  private final Path parent;
  private final Path folder;
  private final String name;

  TemporaryCopy(Path parent, String name) throws IOException {
    this.parent = parent;
    this.folder = createPrivateFolder(parent);
    this.name = name;
  }

  /** Creates the file, and returns its path. */
  Path write(InputStream content) throws IOException {
    Path file = folder.resolve(name);
    // Files.copy and transferTo may use channels, which an interrupted thread closes.
    try (OutputStream out = new FileOutputStream(file.toFile())) {
      byte[] buffer = new byte[BUFFER_BYTES];
      for (int count; (count = content.readNBytes(buffer, 0, buffer.length)) > 0; ) {
        out.write(buffer, 0, count);
      }
    }
    return file;
  }

  /**
   * What cannot be deleted now, as on Windows or NFS while the file is mapped, is left to a later
   * start.
   */
  @Override
  public void close() {
    String[] siblings = parent.toFile().list();
    for (int i = 0; siblings != null && i < siblings.length; i++) {
      if (siblings[i].startsWith(PREFIX) && isAbandoned(parent.resolve(siblings[i]))) {
        delete(parent.resolve(siblings[i]));
      }
    }
    delete(folder);
  }

  /**
   * Files.createTempDirectory would start SecureRandom, and through it the JCA and BigInteger. The
   * name need not be secret: creation fails if anything is there, a link included.
   */
  private static Path createPrivateFolder(Path parent) throws IOException {
    FileAttribute<?>[] ownerOnly = {
      PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))
    };
    if (!parent.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      // On Windows the folder takes the rights of its parent, and each user has a temporary folder.
      ownerOnly = new FileAttribute<?>[0];
    }
    for (int attempt = 1; ; attempt++) {
      try {
        return Files.createDirectory(
            parent.resolve(PREFIX + Long.toHexString(System.nanoTime())), ownerOnly);
      } catch (FileAlreadyExistsException e) {
        if (attempt == ATTEMPTS) {
          throw e;
        }
      }
    }
  }

  /** Another user's folder never counts, since its owner could swap it for a link. */
  private boolean isAbandoned(Path other) {
    try {
      BasicFileAttributes found =
          Files.readAttributes(other, BasicFileAttributes.class, NOFOLLOW_LINKS);
      // Both times are by the file system's clock, which need not be this machine's.
      long age = Files.getLastModifiedTime(folder).toMillis() - found.lastModifiedTime().toMillis();
      return found.isDirectory()
          && age > ABANDONED_MILLIS
          && Files.getOwner(other, NOFOLLOW_LINKS).equals(Files.getOwner(folder));
    } catch (IOException e) {
      return false;
    }
  }

  private void delete(Path doomed) {
    doomed.resolve(name).toFile().delete();
    doomed.toFile().delete();
  }
}

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.log4j.Logger;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A step of the build: packs MPJ Express and reload4j into one resource, with the calls by which
 * they reach the network, the process and the console redirected to {@code Hooks}.
 *
 * <p>Its arguments are mpj.jar, which is absent if clusters are left out; {@code sha256=} and that
 * file's hash or nothing; and the folder of resources to write.
 */
final class Bundle {
  /** {@code WorldLoader} puts the class's real name here, which a shaded jar changes. */
  private static final String HOOKS = "LimberHooks";

  private static final String DEVICE = "xdev/niodev/NIODevice";
  private static final String MPJ = "(mpi|mpjbuf|mpjdev|xdev)/.*";
  private static final String NIO = "java/nio/channels/";

  /** MPJ's connection to its starter. It becomes a socket that is never connected. */
  private static final String CONNECTING_SOCKET = "java/net/Socket.<init>(Ljava/lang/String;I)V";

  /**
   * Calls of {@code callee} from {@code caller}, both patterns for "class.method", go to {@code
   * hook}. It takes the receiver as an Object, the arguments, and the calling class.
   */
  private record Rule(String caller, String callee, String hook) {}

  /** The first rule that matches a call applies. */
  private static final List<Rule> RULES =
      List.of(
          new Rule("mpi/MPI.Init", "java/lang/System.getenv", "environment"),
          new Rule("mpi/MPI.Init", ".*printStackTrace", "noConfiguration"),
          new Rule("org/.*/OptionConverter.*", "java/lang/System.getProperty", "loggingProperty"),
          new Rule(MPJ, ".*printStackTrace", "printStackTrace"),
          new Rule(MPJ, "java/lang/System.exit", "exit"),
          new Rule(MPJ, "java/net/InetAddress.getLocalHost", "localHost"),
          new Rule(DEVICE + ".*", "java/lang/Thread.start", "start"),
          new Rule(DEVICE + "\\$.*run", "java/io/PrintStream.println", "println"),
          new Rule(DEVICE + ".*", "java/net/ServerSocket.bind", "bind"),
          new Rule(DEVICE + ".init", "java/net/Socket.getOutputStream", "toStarter"),
          new Rule(DEVICE + ".init", "java/net/Socket.getInputStream", "fromStarter"),
          new Rule(DEVICE + ".init", NIO + "Selector.open", "openSelector"),
          new Rule(DEVICE + ".init", NIO + "ServerSocketChannel.open", "openListener"),
          new Rule(DEVICE + ".init", NIO + "ServerSocketChannel.register", "registerListener"),
          new Rule(DEVICE + ".init", NIO + "SocketChannel.open", "openConnection"),
          new Rule(DEVICE + ".init", NIO + "SocketChannel.connect", "connect"),
          new Rule(DEVICE + ".recvCtrlMsgFromSender", NIO + "SocketChannel.read", "readHeader"),
          new Rule(DEVICE + ".*", NIO + "SocketChannel.read", "read"));

  private final Map<String, byte[]> classes = new TreeMap<>();
  private final Set<Object> unmatched = new HashSet<>(RULES);

  private Bundle() {
    unmatched.add(CONNECTING_SOCKET);
  }

  public static void main(String[] args)
      throws IOException, NoSuchAlgorithmException, URISyntaxException {
    Path mpj = Path.of(args[0]);
    Path resources = Path.of(args[2]);
    if (!Files.exists(mpj)) {
      return;
    }
    checkHash(mpj, args[1].substring("sha256=".length()));
    Bundle bundle = new Bundle();
    Path logging =
        Path.of(Logger.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (ZipFile first = new ZipFile(mpj.toFile());
        ZipFile second = new ZipFile(logging.toFile())) {
      bundle.add(first);
      bundle.add(second);
      Path licences = Files.createDirectories(resources.resolve("META-INF/licenses"));
      for (String name : List.of("LICENSE", "NOTICE")) {
        Files.write(
            licences.resolve("reload4j-" + name + ".txt"),
            read(second, second.getEntry("META-INF/" + name)));
      }
    }
    if (!bundle.unmatched.isEmpty()) {
      giveUp(
          "The mpj.jar from -Dmpj.jar, MPJ_HOME or apt is not MPJ Express 0.44: it lacks the calls "
              + bundle.unmatched);
    }
    bundle.write(
        Files.createDirectories(resources.resolve("org/limber/mpj/link")).resolve("mpj.zip"));
  }

  private static void checkHash(Path mpj, String wanted)
      throws IOException, NoSuchAlgorithmException {
    byte[] digest = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(mpj));
    String hash = HexFormat.of().formatHex(digest);
    if (!wanted.isEmpty() && !hash.equalsIgnoreCase(wanted)) {
      giveUp("mpj.jar has the SHA-256 " + hash + ", but -Dmpj.sha256 asks for " + wanted);
    }
  }

  private static void giveUp(String message) {
    System.err.println(message);
    System.exit(1);
  }

  private static byte[] read(ZipFile jar, ZipEntry entry) throws IOException {
    return jar.getInputStream(entry).readAllBytes();
  }

  private void add(ZipFile jar) throws IOException {
    for (ZipEntry entry : Collections.list(jar.entries())) {
      if (entry.getName().endsWith(".class")) {
        classes.put(entry.getName(), rewrite(new ClassReader(read(jar, entry))));
      }
    }
  }

  private void write(Path file) throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      for (Map.Entry<String, byte[]> each : classes.entrySet()) {
        ZipEntry entry = new ZipEntry(each.getKey());
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0)); // The same bytes from every build.
        zip.putNextEntry(entry);
        zip.write(each.getValue());
      }
    }
  }

  private byte[] rewrite(ClassReader reader) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String type, String signature, String[] thrown) {
            return new Redirect(
                reader.getClassName(),
                name,
                super.visitMethod(access, name, type, signature, thrown));
          }
        },
        0);
    return writer.toByteArray();
  }

  private final class Redirect extends MethodVisitor {
    private final String self;
    private final List<Rule> rules;

    Redirect(String self, String method, MethodVisitor next) {
      super(Opcodes.ASM9, next);
      this.self = self;
      rules = RULES.stream().filter(rule -> (self + "." + method).matches(rule.caller())).toList();
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String type, boolean ofInterface) {
      String callee = owner + "." + name;
      if (self.equals(DEVICE) && CONNECTING_SOCKET.equals(callee + type)) {
        unmatched.remove(CONNECTING_SOCKET);
        super.visitInsn(Opcodes.POP2);
        super.visitMethodInsn(opcode, owner, name, "()V", false);
        return;
      }
      Rule rule =
          rules.stream().filter(each -> callee.matches(each.callee())).findFirst().orElse(null);
      if (rule == null) {
        super.visitMethodInsn(opcode, owner, name, type, ofInterface);
        return;
      }
      unmatched.remove(rule);
      List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(type)));
      if (opcode != Opcodes.INVOKESTATIC) {
        parameters.add(0, Type.getType(Object.class));
      }
      parameters.add(Type.getType(Class.class));
      super.visitLdcInsn(Type.getObjectType(self));
      String hookType =
          Type.getMethodDescriptor(Type.getReturnType(type), parameters.toArray(new Type[0]));
      super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, rule.hook(), hookType, false);
    }
  }
}

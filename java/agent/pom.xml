<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.limber</groupId>
    <artifactId>limber-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>limber-agent</artifactId>
  <name>Limber agent</name>
  <description>A -javaagent that makes java.math.BigInteger itself use Limber.</description>

  <!-- The jar carries the first two, so they are optional: nothing that depends on it gets them. -->
  <dependencies>
    <dependency>
      <groupId>org.limber</groupId>
      <artifactId>limber-core</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.limber</groupId>
      <artifactId>limber-provider</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jacoco</groupId>
      <artifactId>org.jacoco.agent</artifactId>
      <version>0.8.14</version>
      <classifier>runtime</classifier>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <!-- This jar uses the core's internal packages, so its Javadoc needs the core on the class path. -->
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <configuration>
            <legacyMode>true</legacyMode>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs>
            <!-- The default links each concatenation when it first runs, which would slow start-up. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <!-- A JVM from Java 8 on must be able to load what says that it is too old. -->
          <execution>
            <id>java-8</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <release>8</release>
              <compileSourceRoots>
                <root>${project.build.sourceDirectory}/org/limber/agent</root>
                <root>${limber.root}/java/core/src/main/java/org/limber/internal/load</root>
              </compileSourceRoots>
              <includes>
                <include>Agent.java</include>
                <include>NativeMode.java</include>
              </includes>
              <compilerArgs>
                <arg>-Xlint:-options</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Otherwise a second build would shade the shaded jar. -->
          <forceCreation>true</forceCreation>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>org.limber.agent</Automatic-Module-Name>
              <Premain-Class>org.limber.agent.Agent</Premain-Class>
              <Agent-Class>org.limber.agent.Agent</Agent-Class>
              <Can-Redefine-Classes>true</Can-Redefine-Classes>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>

      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>org.limber:limber-core</artifact>
                  <excludes>
                    <exclude>META-INF/**</exclude>
                    <exclude>module-info.class</exclude>
                    <exclude>**/NativeMode.class</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>org.limber:limber-provider</artifact>
                  <excludes>
                    <exclude>META-INF/**</exclude>
                    <exclude>module-info.class</exclude>
                  </excludes>
                </filter>
              </filters>
              <!-- The jar joins the class path, where it must not hide the application's own Limber. -->
              <relocations>
                <relocation>
                  <pattern>org.limber</pattern>
                  <shadedPattern>org.limber.agent.core</shadedPattern>
                  <excludes>
                    <exclude>org.limber.agent.**</exclude>
                  </excludes>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <!-- Shading always compresses, and inflating the library would slow every JVM's start. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="jar" value="${project.build.directory}/${project.build.finalName}.jar"/>
                <property name="compressed" value="${project.build.directory}/compressed.zip"/>
                <move file="${jar}" tofile="${compressed}"/>
                <zip destfile="${jar}" compress="false" filesonly="true">
                  <zipfileset src="${compressed}"/>
                </zip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <!-- The tests start JVMs with the finished jar, so they run after packaging. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
            <configuration>
              <systemPropertyVariables>
                <agent.jar>${project.build.directory}/${project.build.finalName}.jar</agent.jar>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

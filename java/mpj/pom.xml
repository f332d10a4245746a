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

  <artifactId>limber-mpj</artifactId>
  <name>Limber clusters</name>
  <description>An Engine that spreads batches across JVMs, with MPJ Express inside the jar.</description>

  <properties>
    <mpj.folder>${project.build.directory}/mpj</mpj.folder>
    <!-- A copy of MPJ Express 0.44, in place of the one that src/bundle/fetch finds. -->
    <mpj.jar/>
    <!-- If it is set, the build takes only an mpj.jar with this hash. -->
    <mpj.sha256/>
    <!-- Whether the build fails without MPJ Express, in place of leaving clusters out. -->
    <mpj.required>false</mpj.required>
    <mpj.skip>false</mpj.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.limber</groupId>
      <artifactId>limber-core</artifactId>
    </dependency>
    <!-- These two serve src/bundle/Bundle.java, which copies reload4j into the jar. -->
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>ch.qos.reload4j</groupId>
      <artifactId>reload4j</artifactId>
      <version>1.2.26</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
      <resource>
        <directory>${mpj.folder}/resources</directory>
      </resource>
    </resources>

    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs>
            <!-- The default links each concatenation when it first runs, which would slow a worker's start. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>

      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>src/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>

      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <skip>${mpj.skip}</skip>
          <workingDirectory>${session.executionRootDirectory}</workingDirectory>
        </configuration>
        <executions>
          <execution>
            <id>fetch-mpj</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>sh</executable>
              <arguments>
                <argument>${project.basedir}/src/bundle/fetch</argument>
                <argument>${mpj.folder}</argument>
                <argument>jar=${mpj.jar}</argument>
                <argument>required=${mpj.required}</argument>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <id>bundle-mpj</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>${project.basedir}/src/bundle/Bundle.java</argument>
                <argument>${mpj.folder}/mpj.jar</argument>
                <argument>sha256=${mpj.sha256}</argument>
                <argument>${mpj.folder}/resources</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>lint</id>
      <properties>
        <mpj.skip>true</mpj.skip>
      </properties>
    </profile>
  </profiles>
</project>

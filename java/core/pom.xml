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

  <artifactId>limber-core</artifactId>
  <name>Limber core</name>
  <description>FastBigInteger and Limber, with the native library inside the jar.</description>

  <properties>
    <!-- The library has the version compiled in, so each version gets its own objects. -->
    <native.build>${project.build.directory}/native/${project.version}</native.build>
    <native.system>${os.name}</native.system>
    <native.jobs>2</native.jobs>
    <native.skipTests>${skipTests}</native.skipTests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcprov-jdk18on</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.clojure</groupId>
      <artifactId>clojure</artifactId>
      <version>1.12.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
      <!-- org.limber.internal.load.Platform forms the same folder name. -->
      <resource>
        <directory>${native.build}</directory>
        <targetPath>org/limber/native/${native.system}-${os.arch}</targetPath>
        <includes>
          <include>liblimber.so</include>
          <include>liblimber.dylib</include>
          <include>limber.dll</include>
        </includes>
      </resource>
    </resources>

    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
      <!-- Inflating the library and the classes would be a quarter of the first call. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <compress>false</compress>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs>
            <!-- The default links each concatenation when it first runs, which would slow start-up. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>

      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <executable>make</executable>
          <workingDirectory>${limber.root}/native</workingDirectory>
          <arguments>
            <argument>--silent</argument>
            <argument>--jobs=${native.jobs}</argument>
            <!-- Relative, because make cannot take a path with a space in it. -->
            <argument>BUILD=../java/core/target/native/${project.version}</argument>
            <argument>VERSION=${project.version}</argument>
            <argument>JAVA_HOME=${java.home}</argument>
          </arguments>
        </configuration>
        <executions>
          <execution>
            <id>native-library</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <skip>${native.skip}</skip>
            </configuration>
          </execution>
          <execution>
            <id>native-tests</id>
            <phase>integration-test</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <skip>${native.skipTests}</skip>
              <arguments combine.children="append">
                <argument>test</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <!-- `mvn test` runs every test on the best back end, and `mvn verify` adds the others. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>other-settings</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/OtherSettings.java</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>mac</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <native.system>Mac</native.system>
      </properties>
    </profile>

    <profile>
      <id>windows</id>
      <activation>
        <os>
          <family>windows</family>
        </os>
      </activation>
      <properties>
        <native.system>Windows</native.system>
      </properties>
    </profile>

    <!-- mvn -Prelease package: the jar holds a cross-built library for every platform, and none from the host's
         compiler. The tests then run on the cross-built one. -->
    <profile>
      <id>release</id>
      <properties>
        <native.skip>true</native.skip>
        <native.skipTests>true</native.skipTests>
        <native.cross>build/cross/${project.version}</native.cross>
        <!-- Or one platform of release.mk, such as Linux-amd64. -->
        <native.platform>all</native.platform>
      </properties>
      <build>
        <!-- A folder of its own, so that neither kind of build packs what the other left. -->
        <directory>${project.basedir}/target/release</directory>
        <resources>
          <resource>
            <directory>${limber.root}/native/${native.cross}/libraries</directory>
            <targetPath>org/limber/native</targetPath>
          </resource>
        </resources>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>cross-libraries</id>
                <phase>generate-resources</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <arguments combine.children="append">
                    <argument>--file=release.mk</argument>
                    <argument>CROSS=${native.cross}</argument>
                    <argument>${native.platform}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <outputDirectory>${project.basedir}/target</outputDirectory>
              <forceCreation>true</forceCreation>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

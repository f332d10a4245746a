<?xml version="1.0" encoding="UTF-8"?>
<!-- It has no parent, or the projects that import it would also get the versions of Limber's own test libraries. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.limber</groupId>
  <artifactId>limber-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Limber BOM</name>
  <description>The versions of Limber's modules that belong together.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.limber</groupId>
        <artifactId>limber-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.limber</groupId>
        <artifactId>limber-provider</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.limber</groupId>
        <artifactId>limber-agent</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.limber</groupId>
        <artifactId>limber-mpj</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.limber</groupId>
        <artifactId>limber-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>

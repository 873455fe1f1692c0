<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>trece</groupId>
    <artifactId>trece-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>trece-vm</artifactId>
  <description>The DIV compiler, memory, processes, built-ins, sound, files and snapshots.</description>

  <dependencies>
    <dependency>
      <groupId>trece</groupId>
      <artifactId>trece-vga</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.javassist</groupId>
      <artifactId>javassist</artifactId>
      <version>3.33.0-GA</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.22.0</version>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>trece</groupId>
    <artifactId>trece-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>trece-loader</artifactId>
  <description>Extension modules: their API, the symbol table, the PE container and the patcher.</description>

  <dependencies>
    <dependency>
      <groupId>trece</groupId>
      <artifactId>trece-vm</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <!-- `trece module api` hands the sources of the API to an IDE. -->
      <resource>
        <directory>src/main/java/trece/div</directory>
        <targetPath>trece/loader/api-sources</targetPath>
      </resource>
    </resources>
  </build>
</project>

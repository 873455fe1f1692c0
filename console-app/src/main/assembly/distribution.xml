<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>distribution</id>
  <baseDirectory>trece</baseDirectory>

  <fileSets>
    <fileSet>
      <directory>src/main/dist/bin</directory>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>src/main/dist/lib</directory>
      <outputDirectory>lib</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>src/main/editors</directory>
      <outputDirectory>editors</outputDirectory>
      <excludes>
        <exclude>**/node_modules/**</exclude>
        <exclude>**/*.vsix</exclude>
      </excludes>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>docs/**</include>
      </includes>
    </fileSet>
  </fileSets>

  <files>
    <file>
      <source>${project.build.directory}/${project.build.finalName}.jar</source>
      <outputDirectory>lib</outputDirectory>
      <destName>trece.jar</destName>
    </file>
  </files>

  <!-- The jars stay apart: the JVM opens only those that a run needs, and each keeps its own licence. -->
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
    </dependencySet>
    <dependencySet>
      <outputDirectory>lib/javafx</outputDirectory>
      <outputFileNameMapping>javafx-graphics-${artifact.classifier}.jar</outputFileNameMapping>
      <useProjectArtifact>false</useProjectArtifact>
      <scope>provided</scope>
      <includes>
        <include>org.openjfx:javafx-graphics</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.salient</groupId>
    <artifactId>salient-bundles</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>salient-shell</artifactId>
  <description>A Gogo console beside the server, with commands for games and modules.</description>

  <dependencies>
    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-server</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.felix</groupId>
      <artifactId>org.apache.felix.gogo.runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.felix</groupId>
      <artifactId>org.apache.felix.gogo.shell</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.felix</groupId>
      <artifactId>org.apache.felix.gogo.command</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.salient</groupId>
    <artifactId>salient-bundles</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>salient-battles</artifactId>
  <description>Tactical battles on the command line and in the browser.</description>

  <dependencies>
    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-kernel</artifactId>
    </dependency>
    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-tactics</artifactId>
    </dependency>
    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-storage</artifactId>
    </dependency>
    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-server</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
  </dependencies>
</project>

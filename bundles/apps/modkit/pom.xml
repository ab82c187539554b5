<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.salient</groupId>
    <artifactId>salient-bundles</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>salient-modkit</artifactId>
  <description>The commands for modders: a new project, and the conformance suite.</description>

  <dependencies>
    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-orders</artifactId>
    </dependency>
    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-teaching</artifactId>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.core</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

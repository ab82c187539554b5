<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.salient</groupId>
    <artifactId>salient-bundles</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>salient-teaching</artifactId>
  <description>Reads and checks the manual's pages and the tutorials' lessons.</description>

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
      <artifactId>salient-model</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-gfm-tables</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-heading-anchor</artifactId>
    </dependency>
  </dependencies>
</project>

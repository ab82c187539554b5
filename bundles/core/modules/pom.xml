<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.salient</groupId>
    <artifactId>salient-bundles</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>salient-modules</artifactId>
  <description>Hot deployment: archives, installs and offers modules, and says why one fails.</description>

  <dependencies>
    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-script</artifactId>
    </dependency>
    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-storage</artifactId>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.core</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.felix</groupId>
      <artifactId>org.apache.felix.fileinstall</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>

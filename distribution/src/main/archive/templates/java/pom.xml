<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.example</groupId>
  <artifactId>__id__</artifactId>
  <!-- Players see the version in module.yaml. -->
  <version>1.0.0</version>

  <properties>
    <!-- Where Salient is unpacked. Change it if you move Salient or take a new release. -->
    <salient.url>__url__</salient.url>
    <!-- Whichever build that installation has. -->
    <salient.version>[__version__,)</salient.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- Games pin a module by its hash, so the same sources should give the same bytes. -->
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
  </properties>

  <repositories>
    <repository>
      <id>salient</id>
      <url>${salient.url}/repository</url>
      <releases>
        <updatePolicy>always</updatePolicy>
      </releases>
    </repository>
  </repositories>

  <dependencies>
    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-api</artifactId>
      <version>${salient.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-model</artifactId>
      <version>${salient.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-ai-api</artifactId>
      <version>${salient.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component.annotations</artifactId>
      <version>1.5.1</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>org.salient</groupId>
      <artifactId>salient-test-game</artifactId>
      <version>${salient.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
      <plugin>
        <!-- Packs the jar, with a manifest that says what it needs of Salient. -->
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <version>7.4.0</version>
        <extensions>true</extensions>
        <configuration>
          <bnd><![CDATA[
            Bundle-SymbolicName: $[project.groupId].$[project.artifactId]
            Import-Package: !org.jspecify.*, *
            -noextraheaders: true
            -noimportjava: true
            -reproducible: true
          ]]></bnd>
        </configuration>
        <executions>
          <execution>
            <id>jar</id>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

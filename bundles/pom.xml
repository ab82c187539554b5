<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.salient</groupId>
    <artifactId>salient</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>salient-bundles</artifactId>
  <packaging>pom</packaging>
  <description>What every bundle shares: annotations, test libraries and the bnd rules.</description>

  <modules>
    <!-- The engine, which knows nothing of the war -->
    <module>core/api</module>
    <module>core/kernel</module>
    <module>core/storage</module>
    <module>core/script</module>
    <module>core/modules</module>
    <module>core/testkit</module>

    <!-- The base game -->
    <module>game/model</module>
    <module>game/words</module>
    <module>game/tactics</module>
    <module>game/sequence</module>
    <module>game/economy</module>
    <module>game/wartest</module>
    <module>game/land</module>
    <module>game/naval</module>
    <module>game/air</module>
    <module>game/politics</module>

    <!-- Map, counters and scenarios -->
    <module>content/forces</module>
    <module>content/world</module>
    <module>content/scenarios</module>

    <!-- Optional rules -->
    <module>rules/divisions</module>
    <module>rules/convoys-in-flames</module>
    <module>rules/food-in-flames</module>
    <module>rules/factory-construction</module>
    <module>rules/synthetic-oil</module>
    <module>rules/saved-resources</module>
    <module>rules/oil</module>
    <module>rules/fractional-odds</module>
    <module>rules/partisans</module>
    <module>rules/limited-overseas-supply</module>
    <module>rules/presence-of-the-enemy</module>
    <module>rules/scs-transport</module>
    <module>rules/carpet-bombing</module>
    <module>rules/chinese-attack-weakness</module>
    <module>rules/fortifications</module>
    <module>rules/kamikazes</module>
    <module>rules/offensive-chits</module>
    <module>rules/ski-troops</module>
    <module>rules/tactical-land</module>
    <module>rules/tactical-naval</module>
    <module>rules/tournament-combat</module>
    <module>rules/two-d10</module>
    <module>rules/unlimited-breakdown</module>

    <!-- Computer players -->
    <module>ai/api</module>
    <module>ai/baseline</module>
    <module>ai/staff</module>
    <module>ai/germany</module>
    <module>ai/japan</module>
    <module>ai/usa</module>
    <module>ai/commonwealth</module>
    <module>ai/italy</module>
    <module>ai/france</module>
    <module>ai/china</module>
    <module>ai/ussr</module>

    <!-- Applications -->
    <module>apps/orders</module>
    <module>apps/teaching</module>
    <module>apps/mail</module>
    <module>apps/cli</module>
    <module>apps/cluster</module>
    <module>apps/map-builder</module>
    <module>apps/modkit</module>
    <module>apps/odds</module>
    <module>apps/battles</module>
    <module>apps/server</module>
    <module>apps/shell</module>
    <module>apps/tournament</module>
    <module>apps/web</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.annotation</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component.annotations</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Maven never removes the copy of a deleted resource, and bnd would pack it. -->
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <execution>
            <id>forget-deleted-content</id>
            <phase>initialize</phase>
            <goals>
              <goal>clean</goal>
            </goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset>
                  <directory>${project.build.outputDirectory}/content</directory>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <version>7.4.0</version>
        <extensions>true</extensions>
        <configuration>
          <!-- A package is private unless its package-info.java says @Export and @Version. -->
          <bnd><![CDATA[
            Bundle-SymbolicName: org.salient.$[replacestring;$[project.artifactId];^salient-;]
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

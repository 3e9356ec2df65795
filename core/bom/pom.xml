<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.hasard</groupId>
    <artifactId>hasard-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hasard-bom</artifactId>
  <packaging>pom</packaging>
  <name>Hasard BOM</name>
  <description>One version for all the Hasard libraries.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.github.hasard</groupId>
        <artifactId>hasard-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.hasard</groupId>
        <artifactId>hasard-joan-of-arc</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.hasard</groupId>
        <artifactId>hasard-edward-i</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.hasard</groupId>
        <artifactId>hasard-un-pour-tous</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <!-- In every build: with its parent, the BOM would also set the user's versions of JUnit and Jackson. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <configuration>
          <updatePomFile>true</updatePomFile>
          <pomElements>
            <dependencyManagement>extended_interpolate</dependencyManagement>
            <dependencies>remove</dependencies>
          </pomElements>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

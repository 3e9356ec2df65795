<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.hasard</groupId>
    <artifactId>hasard-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>hasard-edward-i</artifactId>
  <name>Hasard: Edward I</name>
  <description>The Edward I campaign and its event deck.</description>

  <properties>
    <!-- The heuristic bot's guesses, and the drawing of the realm as text. -->
    <mutation.excluded>*.internal.bot.*,*.internal.show.BoardText</mutation.excluded>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.hasard</groupId>
      <artifactId>hasard-core</artifactId>
    </dependency>
  </dependencies>
</project>

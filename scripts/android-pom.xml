<?xml version="1.0" encoding="UTF-8"?>
<!-- scripts/android-gaps runs Animal Sniffer through this, on the classes in target/classes. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>scripts</groupId>
  <artifactId>android-gaps</artifactId>
  <version>1</version>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <!-- Later ones need Maven 3.9. -->
        <version>1.28</version>
        <configuration>
          <failOnError>false</failOnError>
          <signature>
            <groupId>net.sf.androidscents.signature</groupId>
            <artifactId>android-api-level-26</artifactId>
            <version>8.0.0_r2</version>
          </signature>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

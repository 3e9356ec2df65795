# How JitPack builds the libraries from a pushed repository. scripts/check-install runs the line under "install".
jdk:
  - openjdk17
before_install:
  # JitPack's own Maven has been 3.6.1, which is too old for the plugins.
  - sdk install maven 3.9.9
  - sdk use maven 3.9.9
install:
  - mvn --batch-mode install --projects=-examples -Dmaven.test.skip=true -Derrorprone.source=-implicit:class -Dspotless.check.skip=true

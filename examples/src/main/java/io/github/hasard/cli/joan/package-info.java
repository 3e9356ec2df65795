/** Joan of Arc on the command line. */
package io.github.hasard.cli.joan;

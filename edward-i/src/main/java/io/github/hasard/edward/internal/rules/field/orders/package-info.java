/** The secret writing of orders, and what a general may order. */
package io.github.hasard.edward.internal.rules.field.orders;

/** Range and sight. */
package io.github.hasard.joan.internal.rules.shooting;

/** What players hold and spend: orders, tokens, and the secret hands of Legend cards. */
package io.github.hasard.joan.internal.rules.stock;

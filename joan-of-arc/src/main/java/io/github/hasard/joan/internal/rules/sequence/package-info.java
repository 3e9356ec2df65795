/** The course of a battle: set-up, and rounds of Council, turns and Camp, with the orders that activate units. */
package io.github.hasard.joan.internal.rules.sequence;

/** What every reader of a user's file shares: the forms of names, and the limits on size. */
package io.github.hasard.unpourtous.files;

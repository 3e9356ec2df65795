package io.github.hasard.cli.table;

import io.github.hasard.cli.serve.Refused;
import io.github.hasard.data.Names;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;

/**
 * The names by which a table may be reached. A request for any other may come from a stranger's page, whose own name has
 * been pointed at this machine.
 *
 * @param names as they stand in a URL, the one to print first
 */
record Addresses(Seq<String> names) {
    static Addresses of(String host, InetAddress address, Seq<String> others) throws SocketException {
        Seq<String> own = address.isAnyLocalAddress()
                ? Array.ofAll(NetworkInterface.networkInterfaces().flatMap(NetworkInterface::inetAddresses))
                        .filter(Inet4Address.class::isInstance)
                        .sortBy(each -> each.isLoopbackAddress() ? 2 : each.isSiteLocalAddress() ? 0 : 1)
                        .map(InetAddress::getHostAddress)
                : Array.of(host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host);
        return new Addresses(
                own.append(address.getHostAddress()).append("localhost").appendAll(others));
    }

    String usual() {
        return names.head();
    }

    /** Refuses a request for another host, or one that another site's page made. The port may differ, as in a tunnel. */
    void admit(Option<String> host, Option<String> origin) {
        String asked = host.getOrElse("");
        if (!names.exists(asked.replaceFirst(":\\d+$", "")::equalsIgnoreCase)) {
            throw new Refused(
                    "forbidden",
                    "This table does not answer to " + Names.quote(asked)
                            + ". Start it with --allow-host if it should.");
        } else if (origin.exists(page -> !page.replaceFirst("^https?://", "").equalsIgnoreCase(asked))) {
            throw new Refused("forbidden", "This table takes no requests from the pages of other sites.");
        }
    }
}

package org.salient.cluster.internal;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.salient.api.data.BadInputException;
import org.salient.tournament.Cluster;

/**
 * Where an organiser listens.
 *
 * @param host an IPv4 address
 */
record Address(String host, int port) {
  private static final Pattern FORM = Pattern.compile("([\\w.-]*?)(?:(?:^|:)(\\d{1,5}))?");
  private static final int LAST_PORT = 65_535;

  /** Reads HOST:PORT. Either may be left out, for loopback or the usual port. */
  static Address parse(String typed) {
    Matcher parts = FORM.matcher(typed.strip());
    if (!parts.matches()
        || (parts.group(2) != null && Integer.parseInt(parts.group(2)) > LAST_PORT)) {
      throw new BadInputException(
          "Expected an address such as " + Cluster.USUAL_ADDRESS + " but found '" + typed + "'.");
    }
    String[] usual = Cluster.USUAL_ADDRESS.split(":", 2);
    return new Address(
        lookUp(parts.group(1).isEmpty() ? usual[0] : parts.group(1)),
        Integer.parseInt(Objects.requireNonNullElse(parts.group(2), usual[1])));
  }

  private static String lookUp(String host) {
    try {
      return Arrays.stream(InetAddress.getAllByName(host))
          .filter(found -> found instanceof Inet4Address && !found.isAnyLocalAddress())
          .findFirst()
          .orElseThrow(
              () ->
                  new BadInputException(
                      "Give the IPv4 address by which workers reach the organiser, not "
                          + host
                          + "."))
          .getHostAddress();
    } catch (UnknownHostException unknown) {
      throw new BadInputException("There is no host '" + host + "'.", unknown);
    }
  }

  /** This address, once it has proved free. Port 0 becomes some free port. */
  Address claim() {
    try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getByName(host))) {
      return new Address(host, probe.getLocalPort());
    } catch (IOException refused) {
      throw new BadInputException(
          "Cannot listen on " + this + ": " + refused.getMessage() + ".", refused);
    }
  }

  @Override
  public String toString() {
    return host + ":" + port;
  }
}

package org.salient.server.internal;

import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import org.salient.api.data.BadInputException;

/** Where the server listens. Port 0 is any free one. */
record Address(InetAddress host, int port) {
  private static final int MAX_PORT = 65_535;

  /** The address that was typed, once it has proved free: Jetty would only log its failure. */
  static Address claim(String host, int port) {
    if (port < 0 || port > MAX_PORT) {
      throw new BadInputException("--port is from 0 to " + MAX_PORT + ", not " + port + ".");
    }
    InetAddress local = local(host);
    try (ServerSocket probe = new ServerSocket()) {
      probe.bind(new InetSocketAddress(local, port));
      return new Address(local, port);
    } catch (IOException taken) {
      throw new BadInputException(
          "Cannot listen on port %d (%s). Is Salient running already? Choose another with --port."
              .formatted(port, taken.getMessage()),
          taken);
    }
  }

  private static InetAddress local(String host) {
    try {
      InetAddress address = InetAddress.getByName(host);
      if (address.isLoopbackAddress()
          || address.isAnyLocalAddress()
          || NetworkInterface.getByInetAddress(address) != null) {
        return address;
      }
      throw new UnknownHostException(host);
    } catch (IOException unknown) {
      throw new BadInputException("--host " + host + " is no address of this machine.", unknown);
    }
  }

  Address withPort(int bound) {
    return new Address(host, bound);
  }

  /** The address for a browser on this machine. */
  String url() {
    InetAddress reachable = host.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : host;
    String name = reachable.getHostAddress();
    return "http://" + (reachable instanceof Inet6Address ? "[" + name + "]" : name) + ":" + port;
  }
}

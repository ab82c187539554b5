package org.salient.cluster.internal;

import com.hazelcast.client.config.ClientConfig;
import com.hazelcast.client.config.ClientConnectionStrategyConfig;
import com.hazelcast.client.config.ClientNetworkConfig;
import com.hazelcast.client.config.RoutingMode;
import com.hazelcast.config.ClassFilter;
import com.hazelcast.config.Config;
import com.hazelcast.config.JavaSerializationFilterConfig;
import com.hazelcast.config.JoinConfig;
import com.hazelcast.config.NetworkConfig;
import com.hazelcast.config.SerializationConfig;
import java.util.List;
import org.slf4j.LoggerFactory;

/**
 * The only place where Hazelcast is configured. Left to itself it looks for peers by multicast,
 * probes cloud metadata addresses, listens on every interface and reports to its makers. Here it
 * talks to one given address and nothing else. No file or variable can override that, since these
 * settings are built in code and never loaded.
 *
 * <p>The organiser is the cluster's only member, and workers are its clients. So a worker holds
 * none of the cluster's data, and losing one loses nothing.
 */
final class Network {
  private static final String CLUSTER_NAME = "salient";
  private static final int LONGEST_PAUSE_MILLIS = 2000;

  private Network() {}

  static Config organiser(Address address) {
    Config config = new Config().setClusterName(CLUSTER_NAME);
    NetworkConfig network = config.getNetworkConfig();
    network.setPort(address.port()).setPortAutoIncrement(false).setReuseAddress(true);
    network.getInterfaces().setEnabled(true).addInterface(address.host());
    config.setProperty("hazelcast.local.localAddress", address.host());
    config.setProperty("hazelcast.socket.bind.any", "false");

    JoinConfig join = network.getJoin();
    join.getAutoDetectionConfig().setEnabled(false);
    join.getMulticastConfig().setEnabled(false);
    join.getAwsConfig().setEnabled(false);
    join.getAzureConfig().setEnabled(false);
    join.getGcpConfig().setEnabled(false);
    join.getKubernetesConfig().setEnabled(false);
    join.getEurekaConfig().setEnabled(false);
    join.getTcpIpConfig().setEnabled(true).setMembers(List.of(address.toString()));
    config.setProperty("hazelcast.discovery.enabled", "false");
    config.setProperty("hazelcast.phone.home.enabled", "false");

    config.getJetConfig().setEnabled(false);
    config.getMetricsConfig().setEnabled(false);
    config.getManagementCenterConfig().setScriptingEnabled(false).setConsoleEnabled(false);
    refuseObjects(config.getSerializationConfig());

    config.setProperty("hazelcast.logging.type", logging());
    config.setProperty("hazelcast.shutdownhook.enabled", "false");
    config.setProperty("hazelcast.wait.seconds.before.join", "0");
    config.setProperty("hazelcast.partition.count", "7");
    // A worker that is silent for so long is lost.
    config.setProperty("hazelcast.client.max.no.heartbeat.seconds", "30");
    return config;
  }

  static ClientConfig worker(Address address) {
    ClientConfig config = new ClientConfig().setClusterName(CLUSTER_NAME);
    ClientNetworkConfig network = config.getNetworkConfig();
    network.setAddresses(List.of(address.toString()));
    network.getClusterRoutingConfig().setRoutingMode(RoutingMode.SINGLE_MEMBER);
    network.getAutoDetectionConfig().setEnabled(false);
    network.getAwsConfig().setEnabled(false);
    network.getAzureConfig().setEnabled(false);
    network.getGcpConfig().setEnabled(false);
    network.getKubernetesConfig().setEnabled(false);
    network.getEurekaConfig().setEnabled(false);
    network.getCloudConfig().setEnabled(false);
    config.setProperty("hazelcast.discovery.enabled", "false");

    config.getMetricsConfig().setEnabled(false);
    refuseObjects(config.getSerializationConfig());
    config.setProperty("hazelcast.logging.type", logging());

    // A worker waits for its organiser for ever. Once cut off, it comes back as a new one.
    ClientConnectionStrategyConfig connection = config.getConnectionStrategyConfig();
    connection.setReconnectMode(ClientConnectionStrategyConfig.ReconnectMode.OFF);
    connection.getConnectionRetryConfig().setClusterConnectTimeoutMillis(-1);
    connection.getConnectionRetryConfig().setMaxBackoffMillis(LONGEST_PAUSE_MILLIS);
    return config;
  }

  /** Only text and bytes travel. No class is ever made from a name that came over the network. */
  private static void refuseObjects(SerializationConfig serialization) {
    serialization.setJavaSerializationFilterConfig(noClasses());
    serialization.getCompactSerializationConfig().setZeroConfigFilter(noClasses());
  }

  private static JavaSerializationFilterConfig noClasses() {
    return new JavaSerializationFilterConfig()
        .setDefaultsDisabled(true)
        .setBlacklist(new ClassFilter().addPrefixes(""));
  }

  /** Hazelcast warns of every connection that comes or goes, which here is ordinary. */
  private static String logging() {
    return LoggerFactory.getLogger(Network.class).isDebugEnabled() ? "slf4j" : "none";
  }
}

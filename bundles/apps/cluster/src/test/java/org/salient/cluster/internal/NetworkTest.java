package org.salient.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.hazelcast.client.config.ClientConfig;
import com.hazelcast.client.config.ClientNetworkConfig;
import com.hazelcast.config.Config;
import com.hazelcast.config.JoinConfig;
import com.hazelcast.config.SerializationConfig;
import com.hazelcast.internal.serialization.SerializationService;
import com.hazelcast.internal.serialization.impl.DefaultSerializationServiceBuilder;
import com.hazelcast.spi.properties.ClusterProperty;
import com.hazelcast.spi.properties.HazelcastProperties;
import java.io.Serializable;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.data.BadInputException;
import org.salient.tournament.Cluster;

/** Reads the settings as Hazelcast would, without starting it. */
class NetworkTest {
  private final Address usual = Address.parse(Cluster.USUAL_ADDRESS);
  private final Config organiser = Network.organiser(usual);
  private final ClientConfig worker = Network.worker(usual);

  private record Serialisable(String text) implements Serializable {}

  private record Plain(String text) {}

  @Test
  void theOrganiserLooksForNobodyAndReportsToNobody() {
    JoinConfig join = organiser.getNetworkConfig().getJoin();
    HazelcastProperties properties = new HazelcastProperties(organiser);

    assertThat(
            List.of(
                join.isAutoDetectionEnabled(),
                join.getAutoDetectionConfig().isEnabled(),
                join.getMulticastConfig().isEnabled(),
                join.getAwsConfig().isEnabled(),
                join.getAzureConfig().isEnabled(),
                join.getGcpConfig().isEnabled(),
                join.getKubernetesConfig().isEnabled(),
                join.getEurekaConfig().isEnabled(),
                join.getDiscoveryConfig().isEnabled(),
                properties.getBoolean(ClusterProperty.DISCOVERY_SPI_ENABLED),
                properties.getBoolean(ClusterProperty.PHONE_HOME_ENABLED)))
        .containsOnly(false);
    assertThat(join.getTcpIpConfig().isEnabled()).isTrue();
    assertThat(join.getTcpIpConfig().getMembers()).containsExactly("127.0.0.1:5939");
  }

  @Test
  void theOrganiserListensOnOnePortOfLoopback() {
    HazelcastProperties properties = new HazelcastProperties(organiser);

    assertThat(organiser.getNetworkConfig().getInterfaces().isEnabled()).isTrue();
    assertThat(organiser.getNetworkConfig().getInterfaces().getInterfaces())
        .containsExactly("127.0.0.1");
    assertThat(organiser.getNetworkConfig().isPortAutoIncrement()).isFalse();
    assertThat(properties.getBoolean(ClusterProperty.SOCKET_SERVER_BIND_ANY)).isFalse();
  }

  @Test
  void aWorkerCallsOnlyTheAddressThatItWasGiven() {
    ClientNetworkConfig network = worker.getNetworkConfig();

    assertThat(network.getAddresses()).containsExactly("127.0.0.1:5939");
    assertThat(
            List.of(
                network.isAutoDetectionEnabled(),
                network.getAwsConfig().isEnabled(),
                network.getAzureConfig().isEnabled(),
                network.getGcpConfig().isEnabled(),
                network.getKubernetesConfig().isEnabled(),
                network.getEurekaConfig().isEnabled(),
                network.getCloudConfig().isEnabled(),
                network.getDiscoveryConfig().isEnabled()))
        .containsOnly(false);
  }

  @Test
  void bothEndsReadTextAndBytesButNoObjects() {
    SerializationService sender = new DefaultSerializationServiceBuilder().build();
    for (SerializationConfig config :
        List.of(organiser.getSerializationConfig(), worker.getSerializationConfig())) {
      SerializationService reader =
          new DefaultSerializationServiceBuilder().setConfig(config).build();

      assertThat(reader.<String>toObject(sender.toData("text"))).isEqualTo("text");
      assertThat(reader.<byte[]>toObject(sender.toData(new byte[] {7}))).containsExactly(7);
      Object serialised = sender.toData(new Serialisable("text"));
      assertThatThrownBy(() -> reader.toObject(serialised))
          .hasStackTraceContaining("is not allowed");
      assertThatThrownBy(() -> reader.toData(new Plain("text")))
          .hasStackTraceContaining("zero configuration");
    }
  }

  @Test
  void anAddressMayLeaveOutItsHostOrItsPort() {
    assertThat(Address.parse("6000")).hasToString("127.0.0.1:6000");
    assertThat(Address.parse(":6000")).hasToString("127.0.0.1:6000");
    assertThat(Address.parse("127.0.0.2")).hasToString("127.0.0.2:5939");
    assertThatThrownBy(() -> Address.parse("127.0.0.1:99999"))
        .isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> Address.parse("0.0.0.0:5939"))
        .hasMessageContaining("by which workers");
  }
}

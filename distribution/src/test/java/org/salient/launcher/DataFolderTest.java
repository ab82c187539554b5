package org.salient.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFolderTest {
  @ParameterizedTest
  @CsvSource({
    "Linux,      SALIENT_HOME,  /my games, /my games",
    "Linux,      SALIENT_HOME,  '',        /user/.local/share/salient",
    "Linux,      XDG_DATA_HOME, /data,     /data/salient",
    "Linux,      HOME,          /other,    /other/.local/share/salient",
    "Mac OS X,   XDG_DATA_HOME, /data,     /user/Library/Application Support/Salient",
    "Windows 11, APPDATA,       /roaming,  /roaming/Salient",
    "Windows 11, HOME,          /other,    /user/AppData/Roaming/Salient",
  })
  void followsThePlatform(String os, String variable, String value, Path expected) {
    Properties system = new Properties();
    system.putAll(Map.of("os.name", os, "user.home", "/user"));

    assertThat(DataFolder.locate(Map.of(variable, value), system))
        .isEqualTo(expected.toAbsolutePath());
  }

  @Test
  void explainsWhenItIsAFile(@TempDir Path folder) throws IOException {
    Path file = Files.createFile(folder.resolve("home"));

    assertThatThrownBy(() -> DataFolder.prepare(file))
        .isInstanceOf(LaunchException.class)
        .hasMessageContainingAll(file.toString(), "SALIENT_HOME");
  }
}

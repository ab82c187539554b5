package org.salient.host;

import java.util.List;
import org.salient.api.data.Data;

/**
 * One typed setting of a rule.
 *
 * @param type boolean, integer, choice or text
 */
public record Setting(
    String type,
    Data defaultValue,
    String title,
    String help,
    int min,
    int max,
    List<String> choices) {
  private static final List<String> TYPES = List.of("boolean", "integer", "choice", "text");

  static Setting parse(String key, Data data) {
    data.allowOnly("type", "default", "title", "help", "min", "max", "choices");
    Setting raw =
        new Setting(
            data.get("type").asId("type of setting", TYPES),
            data.get("default"),
            data.get("title").asText(key),
            data.get("help").asText(""),
            data.get("min").asInt(Integer.MIN_VALUE),
            data.get("max").asInt(Integer.MAX_VALUE),
            data.get("choices").asTexts());
    Data typed = raw.convert(raw.defaultValue);
    return new Setting(raw.type, typed, raw.title, raw.help, raw.min, raw.max, raw.choices);
  }

  /** The value in this setting's type. Text, as typed on a command line, is converted. */
  Data convert(Data value) {
    return switch (type) {
      case "boolean" -> Data.of(value.asBoolean());
      case "integer" -> Data.of(withinBounds(value));
      case "choice" -> Data.of(value.asId("choice", choices));
      default -> Data.of(value.asText());
    };
  }

  private int withinBounds(Data value) {
    int number = value.asInt();
    if (number < min || number > max) {
      String bound = number < min ? "at least " + min : "at most " + max;
      throw value.error("Expected " + bound + " but found " + number + ".");
    }
    return number;
  }
}

package org.salient.mapbuilder.internal.generator;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a feature collection as a stream, since a layer may hold a million points. */
final class GeoJson {
  private GeoJson() {}

  static List<Feature> read(InputStream in) throws IOException {
    List<Feature> features = new ArrayList<>();
    try (JsonParser json = new JsonFactory().createParser(in)) {
      json.nextToken();
      while (json.nextToken() == JsonToken.FIELD_NAME) {
        if (json.nextToken() == JsonToken.START_ARRAY && "features".equals(json.currentName())) {
          while (json.nextToken() == JsonToken.START_OBJECT) {
            features.add(feature(json));
          }
        } else {
          json.skipChildren();
        }
      }
    }
    if (features.isEmpty()) {
      throw new IOException("it holds no GeoJSON features");
    }
    return features;
  }

  private static Feature feature(JsonParser json) throws IOException {
    Map<String, String> properties = new HashMap<>();
    List<List<Point>> parts = new ArrayList<>();
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String member = json.currentName();
      if (json.nextToken() != JsonToken.START_OBJECT) {
        json.skipChildren();
        continue;
      }
      while (json.nextToken() == JsonToken.FIELD_NAME) {
        String key = json.currentName();
        JsonToken value = json.nextToken();
        if (member.equals("geometry") && key.equals("coordinates")) {
          lines(json, parts);
        } else if (member.equals("properties") && value != JsonToken.VALUE_NULL) {
          properties.put(key, json.getText());
        }
        json.skipChildren();
      }
    }
    return new Feature(properties, parts);
  }

  /** Reads nested arrays to their end. Each innermost array of positions is one line. */
  private static void lines(JsonParser json, List<List<Point>> parts) throws IOException {
    List<Point> line = new ArrayList<>();
    int depth = json.hasToken(JsonToken.START_ARRAY) ? 1 : 0;
    while (depth > 0) {
      JsonToken token = json.nextToken();
      if (token.isNumeric()) {
        double longitude = json.getDoubleValue();
        json.nextToken();
        line.add(Point.of(longitude, json.getDoubleValue()));
        while (json.nextToken() != JsonToken.END_ARRAY) {
          json.skipChildren();
        }
        depth--;
      } else if (token == JsonToken.START_ARRAY) {
        depth++;
      } else if (token == JsonToken.END_ARRAY) {
        depth--;
        if (!line.isEmpty()) {
          parts.add(line);
          line = new ArrayList<>();
        }
      }
    }
  }
}

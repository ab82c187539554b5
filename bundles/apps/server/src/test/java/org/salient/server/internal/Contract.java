package org.salient.server.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Checks replies against {@code openapi.yaml}. A key that it does not mention is a fault too. */
final class Contract {
  private static final JsonNode DOCUMENT = load();
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
  private static final Map<JsonNode, Schema> SCHEMAS = new ConcurrentHashMap<>();

  /** One method on one path. */
  record Operation(String method, String path, JsonNode definition) {
    String access() {
      return definition.path("x-access").asText("");
    }

    @Override
    public String toString() {
      return method + " " + path;
    }
  }

  private Contract() {}

  static List<Operation> operations() {
    List<Operation> operations = new ArrayList<>();
    for (Map.Entry<String, JsonNode> path : DOCUMENT.get("paths").properties()) {
      for (Map.Entry<String, JsonNode> method : path.getValue().properties()) {
        if (method.getValue().has("operationId")) {
          String name = method.getKey().toUpperCase(Locale.ROOT);
          operations.add(new Operation(name, path.getKey(), method.getValue()));
        }
      }
    }
    return operations;
  }

  static void check(String method, String path, int status, String type, String body) {
    Optional<Operation> operation =
        operations().stream()
            .filter(it -> it.method.equals(method))
            .filter(it -> path.matches("/api" + it.path.replaceAll("\\{\\w+}", "[^/]+")))
            .findAny();
    JsonNode response =
        status >= 400
            ? DOCUMENT.at("/components/responses/Problem")
            : resolve(operation.orElseThrow().definition.at("/responses/" + status));
    assertThat(response.has("description")).as("%s %s may give %d", method, path, status).isTrue();
    JsonNode schema = response.path("content").path(type).path("schema");
    assertThat(schema.isObject())
        .as("%s %s gives '%s'", method, path, type)
        .isEqualTo(!body.isEmpty());
    if (type.equals("application/json") || type.equals("text/event-stream")) {
      assertThat(
              SCHEMAS.computeIfAbsent(schema, Contract::compile).validate(body, InputFormat.JSON))
          .as("faults in the reply to %s %s: %s", method, path, body)
          .isEmpty();
    }
  }

  private static JsonNode resolve(JsonNode node) {
    return node.has("$ref") ? DOCUMENT.at(node.get("$ref").asText().substring(1)) : node;
  }

  private static Schema compile(JsonNode schema) {
    ObjectNode root = schema.deepCopy();
    root.set("$defs", DOCUMENT.at("/components/schemas"));
    String text = root.toString().replace("#/components/schemas/", "#/$defs/");
    return REGISTRY.getSchema(text, InputFormat.JSON);
  }

  private static JsonNode load() {
    ObjectMapper yaml = new YAMLMapper();
    try (InputStream in = Contract.class.getResourceAsStream("/openapi.yaml")) {
      JsonNode document = yaml.readTree(in);
      for (Map.Entry<String, JsonNode> schema : document.at("/components/schemas").properties()) {
        // The two halves of a view are closed together.
        if (!List.of("Scene", "Table", "Preview").contains(schema.getKey())) {
          close(schema.getValue());
        }
      }
      return document;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void close(JsonNode schema) {
    schema.forEach(Contract::close);
    if (schema.has("properties") || schema.has("allOf")) {
      ((ObjectNode) schema).put("unevaluatedProperties", false);
    }
  }
}

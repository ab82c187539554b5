package org.salient.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Origin;

/** Builds data from Jackson's stream of JSON tokens. */
final class JsonReader {
  /** The size of the whole text is bounded, so names and strings need no bounds of their own. */
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNameLength(Limits.FILE_BYTES)
                  .maxStringLength(Limits.FILE_BYTES)
                  .build())
          .build();

  /** Who wrote the text. */
  enum Author {
    /** Comments and trailing commas are forgiven, and values get their origins. */
    PERSON,
    PROGRAM,
    /** A journal wraps what others wrote in a few more levels, and must still be read back. */
    STORE
  }

  private final JsonParser parser;
  private final boolean keepsOrigins;
  private Origin here;
  private long values;

  private JsonReader(String file, JsonParser parser, boolean keepsOrigins) {
    this.parser = parser;
    this.keepsOrigins = keepsOrigins;
    this.here = new Origin(file, keepsOrigins ? 1 : 0);
  }

  static Data parse(String file, String text, Author author) {
    boolean typed = author == Author.PERSON;
    try (JsonParser parser = FACTORY.createParser(text)) {
      parser.configure(JsonReadFeature.ALLOW_JAVA_COMMENTS.mappedFeature(), typed);
      parser.configure(JsonReadFeature.ALLOW_TRAILING_COMMA.mappedFeature(), typed);
      return new JsonReader(file, parser, typed)
          .document(author == Author.STORE ? -Limits.DEPTH : 0);
    } catch (IOException failure) {
      throw explain(file, failure, typed);
    }
  }

  static Data parseStored(String source, byte[] utf8) {
    return parse(source, new String(utf8, UTF_8), Author.STORE);
  }

  private static BadInputException explain(String file, IOException failure, boolean withLine) {
    int line = 0;
    String cause = FileErrors.reason(failure);
    if (failure instanceof JsonProcessingException syntax) {
      line = withLine && syntax.getLocation() != null ? syntax.getLocation().getLineNr() : 0;
      // Jackson's messages end with advice for programmers.
      cause = syntax.getOriginalMessage().split(" \\((for |start marker)|: enable `|, from `")[0];
    }
    if (failure instanceof JsonEOFException) {
      cause = "it ends before a bracket or a quotation mark is closed";
    }
    return new BadInputException(new Origin(file, line), "Not valid JSON: " + cause + ".");
  }

  private Data document(int depth) throws IOException {
    if (parser.nextToken() == null) {
      throw new BadInputException(here, "There is nothing in it.");
    }
    Data data = value(depth);
    if (parser.nextToken() != null) {
      throw new BadInputException(locate(), "There is more text after the end of the JSON value.");
    }
    return data;
  }

  private Data value(int depth) throws IOException {
    Origin origin = locate();
    Limits.checkShape(origin, depth, ++values);
    Data data =
        switch (parser.currentToken()) {
          case START_OBJECT -> map(depth + 1);
          case START_ARRAY -> list(depth + 1);
          case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
          case VALUE_TRUE -> Data.TRUE;
          case VALUE_FALSE -> Data.FALSE;
          case VALUE_NULL -> Data.NULL;
          default -> Data.of(parser.getText());
        };
    return keepsOrigins ? data.at(origin) : data;
  }

  private Data number() throws IOException {
    if (parser.currentToken() == JsonToken.VALUE_NUMBER_INT
        && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
      return Data.of(parser.getLongValue());
    }
    try {
      return Data.of(parser.getDecimalValue());
    } catch (BadInputException | NumberFormatException | ArithmeticException huge) {
      throw new BadInputException(here, "The number " + parser.getText() + " is out of range.");
    }
  }

  private Data list(int depth) throws IOException {
    List<Data> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(depth));
    }
    return Data.of(items);
  }

  private Data map(int depth) throws IOException {
    Map<String, Data> entries = new LinkedHashMap<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String key = parser.currentName();
      if (entries.containsKey(key)) {
        throw new BadInputException(locate(), "The key '" + key + "' is given twice.");
      }
      parser.nextToken();
      entries.put(key, value(depth));
    }
    return Data.of(entries);
  }

  private Origin locate() {
    int line = keepsOrigins ? parser.currentTokenLocation().getLineNr() : 0;
    if (line != here.line()) {
      here = new Origin(here.file(), line);
    }
    return here;
  }
}

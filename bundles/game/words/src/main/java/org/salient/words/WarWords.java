package org.salient.words;

import org.osgi.service.component.annotations.Component;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.map.Country;
import org.salient.model.map.SeaArea;
import org.salient.script.Type;
import org.salient.script.Vocabulary;
import org.salient.script.Words;
import org.salient.words.internal.ForceWords;
import org.salient.words.internal.MapWords;
import org.salient.words.internal.NameWords;
import org.salient.words.internal.PowerWords;
import org.salient.words.internal.SubjectWords;
import org.salient.words.internal.ViewpointWords;

/**
 * The war's vocabulary. A dialect gets its words by offering the contexts {@link
 * org.salient.api.State}, {@link Viewpoint} and {@link Subject}. None of them changes the state.
 * Names are {@linkplain org.salient.script.Script#checkNames checked} against a {@link
 * org.salient.api.data.Content}.
 */
@Component
public final class WarWords implements Vocabulary {
  public static final Type<Unit> UNIT = Type.of("unit", Unit.class, Unit::id);
  public static final Type<Hex> HEX = Type.of("hex", Hex.class, Hex::toString);
  public static final Type<Country> COUNTRY = Type.of("country", Country.class, Country::name);
  public static final Type<Power> POWER = Type.of("power", Power.class, Power::name);
  public static final Type<SeaArea> SEA = Type.of("sea", SeaArea.class, SeaArea::name);

  /** The kind of a decision, as the topic of an occasion. */
  public static final Type<String> DECISION = Type.of("decision", String.class, id -> id);

  @Override
  public void define(Words words) {
    NameWords.define(words);
    PowerWords.define(words);
    MapWords.define(words);
    ForceWords.define(words);
    ViewpointWords.define(words);
    SubjectWords.define(words);
  }
}

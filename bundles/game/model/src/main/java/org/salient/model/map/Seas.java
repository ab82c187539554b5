package org.salient.model.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;

/** The finished sea areas and passages of a map. */
final class Seas {
  final Catalogue<SeaArea> areas;
  final Catalogue<Passage> passages;
  private final List<MapSeaArea> charted = new ArrayList<>();
  private final List<List<SeaArea>> areasOf;

  /** The passages that end in each area. */
  private final List<List<Passage>> passagesOf;

  /** The passages that join each pair of areas, row by row. */
  private final List<List<Passage>> passagesBetween;

  Seas(
      MapBuilder drawn,
      boolean[] land,
      Catalogue<Place> places,
      ToIntFunction<Data> locate,
      IntFunction<String> zoneOf) {
    areasOf = new ArrayList<>(Collections.nCopies(land.length, List.of()));
    chart(drawn, land, zoneOf);
    areas = new NameIndex<>("sea area", List.<SeaArea>copyOf(charted));
    for (SeaAreaDraft draft : drawn.seaAreas.values()) {
      draft.neighbours.forEach(other -> join(draft, other));
    }
    passages = new NameIndex<>("passage", passages(drawn, locate));
    passages.forEach(this::open);
    List<Passage> all = passages;
    passagesOf =
        areas.stream()
            .map(area -> all.stream().filter(it -> it.ends().contains(area)).toList())
            .toList();
    passagesBetween = new ArrayList<>(Collections.nCopies(areas.size() * areas.size(), List.of()));
    for (Passage passage : all) {
      link(passage, passage.ends().get(0), passage.ends().get(1));
      link(passage, passage.ends().get(1), passage.ends().get(0));
    }
    for (MapSeaArea area : charted) {
      area.coast.stream().forEach(hex -> touch(hex, area));
    }
    for (PlaceDraft draft : drawn.places.values()) {
      if (draft.port != null) {
        berth(draft, places.named(draft.id));
      }
    }
  }

  private void chart(MapBuilder drawn, boolean[] land, IntFunction<String> zoneOf) {
    List<SeaAreaDraft> drafts = List.copyOf(drawn.seaAreas.values());
    BitSet[] water = Stream.generate(BitSet::new).limit(drafts.size()).toArray(BitSet[]::new);
    int index = 0;
    for (int hex = 0; hex < land.length; hex++) {
      SeaAreaDraft draft = drawn.seaAreaOf[hex];
      if (draft != null && !land[hex]) {
        index = drafts.get(index).equals(draft) ? index : drafts.indexOf(draft);
        water[index].set(hex);
      }
    }
    for (int i = 0; i < drafts.size(); i++) {
      MapSeaArea area = new MapSeaArea(drafts.get(i), drawn.grid, water[i], i, zoneOf);
      List<SeaArea> alone = List.of(area);
      for (int hex = water[i].nextSetBit(0); hex >= 0; hex = water[i].nextSetBit(hex + 1)) {
        areasOf.set(hex, alone);
        wash(drawn.grid, hex, land, area.shore);
      }
      drafts.get(i).coast.stream().filter(hex -> land[hex]).forEach(area.shore::set);
      area.shore.andNot(drafts.get(i).notCoast);
      area.coast.or(area.shore);
      charted.add(area);
    }
  }

  private static void wash(HexGrid grid, int hex, boolean[] land, BitSet shore) {
    for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
      int neighbour = grid.neighbour(hex, direction);
      if (neighbour != HexGrid.NONE && land[neighbour]) {
        shore.set(neighbour);
      }
    }
  }

  private List<Passage> passages(MapBuilder drawn, ToIntFunction<Data> locate) {
    List<Passage> finished = new ArrayList<>();
    for (PassageDraft draft : drawn.passages.values()) {
      List<SeaArea> ends = draft.ends.stream().map(draft::mention).map(areas::named).toList();
      if (ends.get(0).equals(ends.get(1)) || ends.get(0).neighbours().contains(ends.get(1))) {
        throw draft.error(draft.name + " joins " + ends + ", which open water already joins");
      }
      List<Integer> keys = draft.keys.stream().map(draft::mention).map(locate::applyAsInt).toList();
      finished.add(
          new MapPassage(
              draft.id,
              draft.name,
              List.copyOf(draft.aliases),
              draft.kind,
              ends,
              keys,
              draft.closedOnlyByAll));
    }
    return finished;
  }

  private void open(Passage passage) {
    join(passage.ends().get(0), passage.ends().get(1));
    for (SeaArea end : passage.ends()) {
      for (int hex : passage.keyHexes()) {
        charted.get(end.index()).coast.set(hex);
      }
    }
  }

  private void link(Passage passage, SeaArea from, SeaArea to) {
    passagesBetween.set(
        from.index() * charted.size() + to.index(),
        Stream.concat(between(from, to).stream(), Stream.of(passage)).toList());
  }

  private void touch(int hex, SeaArea area) {
    List<SeaArea> touched = new ArrayList<>(areasOf.get(hex));
    touched.add(area);
    areasOf.set(hex, List.copyOf(touched));
  }

  private void berth(PlaceDraft draft, Place port) {
    // A drawing of a land battle may have a port without troubling to chart the sea.
    if (areasOf.get(port.hex()).isEmpty() && !charted.isEmpty()) {
      throw draft.error("the port " + port + " touches no sea area");
    }
    areasOf.get(port.hex()).forEach(area -> charted.get(area.index()).ports.add(port));
  }

  private void join(SeaAreaDraft draft, String neighbour) {
    SeaArea other = areas.named(draft.mention(neighbour));
    if (other.id().equals(draft.id)) {
      throw draft.error(draft.name + " cannot be its own neighbour");
    }
    join(areas.named(draft.id), other);
  }

  private void join(SeaArea one, SeaArea other) {
    charted.get(one.index()).meet(other);
    charted.get(other.index()).meet(one);
  }

  List<SeaArea> at(int hex) {
    return areasOf.get(hex);
  }

  List<Passage> between(SeaArea from, SeaArea to) {
    return passagesBetween.get(from.index() * charted.size() + to.index());
  }

  Optional<Passage> between(int hex, SeaArea area) {
    if (charted.get(area.index()).shore.get(hex)) {
      return Optional.empty();
    }
    return passagesOf.get(area.index()).stream()
        .filter(passage -> ((MapPassage) passage).keys().contains(hex))
        .findFirst();
  }

  private record MapPassage(
      String id,
      String name,
      List<String> aliases,
      String kind,
      List<SeaArea> ends,
      List<Integer> keys,
      boolean closedOnlyByAll)
      implements Passage {
    @Override
    public int[] keyHexes() {
      int[] hexes = new int[keys.size()];
      Arrays.setAll(hexes, keys::get);
      return hexes;
    }

    @Override
    public String toString() {
      return name;
    }
  }

  private static final class MapSeaArea extends HexArea implements SeaArea {
    /** The land that it washes itself; {@link #coast} adds what it reaches through a passage. */
    private final BitSet shore = new BitSet();

    private final BitSet coast = new BitSet();
    private final List<SeaArea> neighbours = new ArrayList<>();
    private final List<Place> ports = new ArrayList<>();
    private final int index;
    private final @Nullable String weatherZone;
    private final IntFunction<String> zoneOf;

    MapSeaArea(
        SeaAreaDraft draft, HexGrid grid, BitSet hexes, int index, IntFunction<String> zoneOf) {
      super(draft, grid, hexes);
      this.index = index;
      this.weatherZone = draft.weatherZone;
      this.zoneOf = zoneOf;
    }

    private void meet(SeaArea other) {
      if (!neighbours.contains(other)) {
        neighbours.add(other);
        neighbours.sort(Comparator.comparingInt(SeaArea::index));
      }
    }

    @Override
    public int index() {
      return index;
    }

    @Override
    public List<SeaArea> neighbours() {
      return Collections.unmodifiableList(neighbours);
    }

    @Override
    public int[] coast() {
      int[] hexes = new int[coast.cardinality()];
      for (int at = 0, hex = -1; at < hexes.length; at++) {
        hex = coast.nextSetBit(hex + 1);
        hexes[at] = hex;
      }
      return hexes;
    }

    @Override
    public List<Place> ports() {
      return Collections.unmodifiableList(ports);
    }

    @Override
    public String weatherZone() {
      return weatherZone == null ? zoneOf.apply(Math.max(0, labelHex())) : weatherZone;
    }
  }
}

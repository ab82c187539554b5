package org.salient.tacticalnaval.internal;

import java.util.List;
import java.util.random.RandomGenerator;
import org.osgi.service.component.annotations.Component;
import org.salient.script.Memory;
import org.salient.script.Type;
import org.salient.script.Vocabulary;
import org.salient.script.Words;

/** The dialect of {@code .doctrine} files. */
@Component
public final class DoctrineWords implements Vocabulary {
  static final String DIALECT = "doctrine";

  static final Type<String> CLASS = oneOf("object class", Figures.names(ObjectClass.values()));
  static final Type<String> IDENTITY = oneOf("classification", Figures.names(Identity.values()));
  static final Type<String> SENSOR = oneOf("sensor class", Sensor.TITLES);
  static final Type<String> ORDER = oneOf("user order", Figures.names(UserOrder.values()));
  static final Type<String> MISSILE = Type.oneOf("missile class", "AAM", "ASM");
  static final Type<String> ROLE = oneOf("ship role", Design.ROLES);
  static final Type<Weapon> WEAPON = Type.of("weapon", Weapon.class, Weapon::id);
  static final Type<Design> AIRCRAFT = Type.of("platform type", Design.class, Design::id);
  static final Type<Doctrines.Doctrine> TACTIC =
      Type.of("doctrine file", Doctrines.Doctrine.class, Doctrines.Doctrine::name);

  private static Type<String> oneOf(String name, List<String> constants) {
    return Type.oneOf(name, constants.toArray(String[]::new));
  }

  @Override
  public void define(Words words) {
    words.dialect(
        DIALECT,
        "How a ship, submarine, aircraft or weapon behaves in a battle at sea.",
        Watch.class,
        Doctrines.class,
        Memory.class,
        RandomGenerator.class);
    Terms.contact(words.section("The contact", Watch.class));
    Terms.platform(words.section("The platform", Watch.class));
    Commands.helm(words.section("The helm", Watch.class));
    String heading = "Weapons and sensors";
    Commands.weapons(words.section(heading, Watch.class));
    Words.Section<Doctrines> names = words.section(heading, Doctrines.class);
    names.names(TACTIC, Doctrines::named);
    names.names(WEAPON, (doctrines, name) -> doctrines.catalogue.weapon(name));
    names.names(AIRCRAFT, (doctrines, name) -> doctrines.catalogue.design(name));
  }
}

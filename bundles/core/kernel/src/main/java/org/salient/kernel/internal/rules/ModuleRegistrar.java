package org.salient.kernel.internal.rules;

import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.salient.api.Derived;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Query;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.data.Content;
import org.salient.api.data.Data;

/** Files what one module registers under that module's name. */
final class ModuleRegistrar implements Registrar {
  private final Member member;
  private final String module;
  private final Set<String> modulesOn;
  private final Content content;
  private final Contributions all;

  ModuleRegistrar(Member member, Set<String> modulesOn, Content content, Contributions all) {
    this.member = member;
    this.module = member.id();
    this.modulesOn = modulesOn;
    this.content = content;
    this.all = all;
  }

  @Override
  public Data settings() {
    return member.settings();
  }

  @Override
  public Content content() {
    return content;
  }

  @Override
  public boolean isOn(String moduleId) {
    return modulesOn.contains(moduleId);
  }

  @Override
  public void append(String path, Step step) {
    all.appended.add(path, module, step);
  }

  @Override
  public void before(String path, Step step) {
    all.before.add(path, module, step);
  }

  @Override
  public void after(String path, Step step) {
    all.after.add(path, module, step);
  }

  @Override
  public void replace(String path, Step step) {
    all.replacements.add(path, module, step);
  }

  @Override
  public void wrap(String path, BiConsumer<Play, Consumer<Play>> wrapper) {
    all.wrappers.add(path, module, wrapper::accept);
  }

  @Override
  public void digression(Step step) {
    all.digressions.add(step.name(), module, step);
  }

  @Override
  public <A, R> void contribute(Query<A, R> query, Contribution<A, R> contribution) {
    all.queries.add(query.id(), module, contribution);
  }

  @Override
  public <T> void provide(Derived<T> derived, Function<State, T> factory) {
    all.providers.add(derived.id(), module, factory);
  }

  @Override
  public void veto(String decisionKind, Veto veto) {
    all.vetoes.add(decisionKind, module, veto);
  }

  @Override
  public void on(String eventType, BiConsumer<Play, Event> reaction) {
    all.reactions.add(eventType, module, reaction);
  }

  @Override
  public void advise(String decisionKind, Advisor advisor) {
    all.advisors.add(decisionKind, module, advisor);
  }

  @Override
  public void windUp(Consumer<Play> leaf) {
    String title = "Switching on " + member.descriptor().title();
    all.digressions.add(Rulebook.windUpPath(module), module, Step.leaf("on", title, leaf));
  }

  @Override
  public void windDown(Consumer<Play> leaf) {
    String title = "Switching off " + member.descriptor().title();
    all.digressions.add(Rulebook.windDownPath(module), module, Step.leaf("off", title, leaf));
  }

  @Override
  public void migrate(int fromVersion, Consumer<Editor> migration) {
    all.addMigration(module, fromVersion, migration);
  }
}

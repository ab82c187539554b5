package org.salient.words.internal;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.api.data.Content;
import org.salient.script.Interpreter;
import org.salient.script.Language;
import org.salient.script.Script;

/** Makes a rule module of the {@code .rules} scripts in a module that has no Java. */
@Component
public final class ScriptedRules implements Interpreter {
  private final Language language;

  @Activate
  public ScriptedRules(@Reference Language language) {
    this.language = language;
  }

  private record Scripted(String id, Map<String, Script> scripts) implements GameModule {
    @Override
    public void register(Registrar registrar) {
      scripts.forEach(
          (name, script) ->
              new ScriptedRule(id, name, script, registrar.settings()).register(registrar));
    }
  }

  @Override
  public Optional<GameModule> module(String id, Content documents) {
    Map<String, Script> scripts = new TreeMap<>();
    for (String name : documents.names("")) {
      if (name.endsWith("." + RuleWords.DIALECT)) {
        scripts.put(name, language.compile(documents, name));
      }
    }
    return scripts.isEmpty() ? Optional.empty() : Optional.of(new Scripted(id, scripts));
  }
}

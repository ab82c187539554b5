package org.salient.testkit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.salient.script.Language;
import org.salient.script.Vocabulary;
import org.salient.storage.ContentFiles;

/**
 * Stands in for the framework: finds the {@code @Component} classes on the class path, and makes
 * each once, with the other components that its constructor asks for.
 */
final class Components {
  /** The annotation is not kept at run time, but its name is in the class file. */
  private static final String ANNOTATION = "Lorg/osgi/service/component/annotations/Component;";

  private static final String CLASS = ".class";

  private final ClassLoader loader;
  private final Set<Class<?>> classes = new LinkedHashSet<>();
  private final Map<Class<?>, Object> made = new HashMap<>();

  Components(ClassLoader loader) {
    this.loader = loader;
    try {
      for (URL folder : Collections.list(loader.getResources(""))) {
        if (folder.getProtocol().equals("file")) {
          scan(Path.of(folder.toURI()));
        }
      }
      for (Path root : ContentFiles.roots(loader, "OSGI-INF")) {
        if (!Files.isDirectory(root)) {
          try (FileSystem jar = FileSystems.newFileSystem(root)) {
            scan(jar.getPath("/"));
          }
        }
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } catch (URISyntaxException failure) {
      throw new IllegalStateException(failure);
    }
  }

  /** Every component of a type. */
  synchronized <T> List<T> all(Class<T> type) {
    return classes.stream().filter(type::isAssignableFrom).map(this::get).map(type::cast).toList();
  }

  private void scan(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(it -> it.toString().endsWith(CLASS)).sorted().toList()) {
        if (new String(Files.readAllBytes(file), ISO_8859_1).contains(ANNOTATION)) {
          String name = root.relativize(file).toString().replaceAll("[/\\\\]", ".");
          load(name.substring(0, name.length() - CLASS.length()));
        }
      }
    }
  }

  private void load(String name) {
    try {
      classes.add(Class.forName(name, false, loader));
    } catch (ClassNotFoundException | NoClassDefFoundError needsTheFramework) {
      // Such a component is no module: modules import only the API.
    }
  }

  private Object get(Class<?> type) {
    Object component = made.get(type);
    if (component == null) {
      component = make(type);
      made.put(type, component);
    }
    return component;
  }

  private Object make(Class<?> type) {
    Constructor<?> constructor =
        Arrays.stream(type.getConstructors())
            .min(Comparator.comparingInt(Constructor::getParameterCount))
            .orElseThrow(() -> new AssertionError(type + " needs a public constructor"));
    List<Object> arguments = new ArrayList<>();
    for (Type parameter : constructor.getGenericParameterTypes()) {
      arguments.add(argument(type, parameter));
    }
    try {
      return constructor.newInstance(arguments.toArray());
    } catch (ReflectiveOperationException failure) {
      throw new IllegalStateException(type + " failed to start", failure);
    }
  }

  private Object argument(Class<?> component, Type parameter) {
    if (parameter instanceof ParameterizedType list
        && list.getActualTypeArguments()[0] instanceof Class<?> service) {
      return all(service);
    }
    if (parameter.equals(Language.class)) {
      return Language.of(all(Vocabulary.class).toArray(Vocabulary[]::new));
    }
    List<?> found = parameter instanceof Class<?> service ? all(service) : List.of();
    if (found.isEmpty()) {
      throw new AssertionError(component + " needs " + parameter + ", which nothing provides");
    }
    return found.get(0);
  }
}

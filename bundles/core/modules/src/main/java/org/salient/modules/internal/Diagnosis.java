package org.salient.modules.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;
import org.osgi.framework.namespace.ExecutionEnvironmentNamespace;
import org.osgi.framework.namespace.PackageNamespace;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;
import org.osgi.service.component.runtime.dto.ReferenceDTO;
import org.salient.host.ModuleDescriptor;

/** Says why a bundle or its component did not come up, to someone who has never seen OSGi. */
final class Diagnosis {
  private static final Pattern PACKAGE = Pattern.compile("osgi\\.wiring\\.package=([^)]+)");
  private static final Pattern VERSION = Pattern.compile("(?<!!)\\(version>?=([^)]+)");

  private final BundleContext context;
  private final ServiceComponentRuntime components;
  private final ModuleServices services;

  Diagnosis(BundleContext context, ServiceComponentRuntime components, ModuleServices services) {
    this.context = context;
    this.components = components;
    this.services = services;
  }

  /** Why a bundle is not running, unless it was simply stopped. */
  Optional<String> ofBundle(Build build) {
    return build
        .bundle()
        .flatMap(this::unmetRequirement)
        .or(
            () ->
                Optional.of(build.failure())
                    .filter(failure -> !failure.isEmpty())
                    .map(failure -> "It did not start: " + failure));
  }

  /** Why a module in a running bundle has no code. */
  String ofComponent(Build build, ModuleDescriptor module) {
    Class<?> type = Build.serviceType(module);
    Bundle bundle = build.bundle().orElse(null);
    if (bundle != null) {
      for (ComponentDescriptionDTO component : components.getComponentDescriptionDTOs(bundle)) {
        for (ComponentConfigurationDTO state :
            components.getComponentConfigurationDTOs(component)) {
          Optional<String> fault = fault(component, state);
          if (fault.isPresent()) {
            return fault.get();
          }
        }
      }
      for (String id : services.ids(type, bundle)) {
        if (build.jar().module(id).isEmpty()) {
          return "Its module.yaml has the id '%s', but its class's id() gives '%s'."
              .formatted(module.id(), id);
        }
      }
    }
    return "It has no @Component class that implements %s and whose id() gives '%s'."
        .formatted(type.getSimpleName(), module.id());
  }

  private static Optional<String> fault(
      ComponentDescriptionDTO component, ComponentConfigurationDTO state) {
    String name = component.implementationClass;
    if (state.state == ComponentConfigurationDTO.FAILED_ACTIVATION) {
      return Optional.of("Its class " + name + " failed to start: " + rootCause(state.failure));
    }
    for (ReferenceDTO reference : component.references) {
      if (List.of(state.unsatisfiedReferences).stream()
          .anyMatch(u -> u.name.equals(reference.name))) {
        return Optional.of(
            "Its class %s needs the service %s, which nothing provides."
                .formatted(name, reference.interfaceName));
      }
    }
    return Optional.empty();
  }

  private static String rootCause(String stackTrace) {
    String marker = "Caused by: ";
    int cause = stackTrace.lastIndexOf(marker);
    return stackTrace
        .substring(cause < 0 ? 0 : cause + marker.length())
        .lines()
        .findFirst()
        .orElse("");
  }

  private Optional<String> unmetRequirement(Bundle bundle) {
    BundleRevision revision = bundle.adapt(BundleRevision.class);
    if (revision == null || bundle.getState() != Bundle.INSTALLED) {
      return Optional.empty();
    }
    FrameworkWiring wiring =
        context.getBundle(Constants.SYSTEM_BUNDLE_ID).adapt(FrameworkWiring.class);
    return revision.getDeclaredRequirements(null).stream()
        .filter(Diagnosis::isMandatory)
        .filter(requirement -> wiring.findProviders(requirement).isEmpty())
        .flatMap(requirement -> explain(requirement).stream())
        .findFirst();
  }

  private static boolean isMandatory(BundleRequirement requirement) {
    return requirement
        .getDirectives()
        .getOrDefault(Constants.RESOLUTION_DIRECTIVE, Constants.RESOLUTION_MANDATORY)
        .equals(Constants.RESOLUTION_MANDATORY);
  }

  private Optional<String> explain(BundleRequirement requirement) {
    String filter = requirement.getDirectives().getOrDefault(Constants.FILTER_DIRECTIVE, "");
    String version = group(VERSION, filter).orElse("0");
    if (requirement
        .getNamespace()
        .equals(ExecutionEnvironmentNamespace.EXECUTION_ENVIRONMENT_NAMESPACE)) {
      return Optional.of(
          "It needs Java %s, and Salient is running on Java %d."
              .formatted(version, Runtime.version().feature()));
    }
    return group(PACKAGE, filter).map(name -> missingPackage(name, version));
  }

  private String missingPackage(String name, String version) {
    for (Bundle bundle : context.getBundles()) {
      BundleRevision revision = bundle.adapt(BundleRevision.class);
      List<BundleCapability> exports =
          revision == null
              ? List.of()
              : revision.getDeclaredCapabilities(PackageNamespace.PACKAGE_NAMESPACE);
      for (BundleCapability export : exports) {
        if (name.equals(export.getAttributes().get(PackageNamespace.PACKAGE_NAMESPACE))) {
          return otherVersion(name, version, export.getAttributes());
        }
      }
    }
    return name.startsWith("org.salient.")
        ? "It needs " + name + ", which this release of Salient does not offer to modules."
        : "It needs the package " + name + ". Deploy the bundle that exports it as well.";
  }

  private static String otherVersion(String name, String wanted, Map<String, Object> export) {
    if ("internal".equals(export.get("status"))) {
      return "It uses " + name + ", which is Salient's own and no part of the API for modules.";
    }
    Version present = Version.parseVersion(String.valueOf(export.get(Constants.VERSION_ATTRIBUTE)));
    String facts =
        "It was built for version %s of %s, and this Salient has version %s."
            .formatted(wanted, name, present);
    return Version.parseVersion(wanted).compareTo(present) > 0
        ? "It needs a newer API. " + facts + " Upgrade Salient, or get an earlier build of it."
        : "It needs an older API. " + facts + " Get a later build of it.";
  }

  private static Optional<String> group(Pattern pattern, String text) {
    Matcher matcher = pattern.matcher(text);
    return matcher.find() ? Optional.of(matcher.group(1)) : Optional.empty();
  }
}

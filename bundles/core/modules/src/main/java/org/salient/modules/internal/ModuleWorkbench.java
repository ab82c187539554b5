package org.salient.modules.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.salient.api.data.BadInputException;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.modules.Workbench;
import org.salient.modules.internal.DeployFolder.Deployed;

/** Brings a file up as the catalog would, from a copy in the framework's temporary storage. */
@Component
public final class ModuleWorkbench implements Workbench {
  private final BundleContext context;
  private final Catalog catalog;
  private final ModuleServices services;
  private final Diagnosis diagnosis;

  @Activate
  public ModuleWorkbench(
      BundleContext context,
      @Reference Catalog catalog,
      @Reference ModuleServices services,
      @Reference ServiceComponentRuntime components) {
    this.context = context;
    this.catalog = catalog;
    this.services = services;
    this.diagnosis = new Diagnosis(context, components, services);
  }

  @Override
  public Specimen load(Path module) {
    Build build = new Build(read(module), null, services);
    build.install(context);
    build.start();
    Optional<String> fault = fault(build);
    if (fault.isPresent()) {
      build.uninstall();
      throw new BadInputException(fault.get());
    }
    return new Running(build);
  }

  @Override
  public Optional<Path> fileOf(String id) {
    return catalog.lineup().candidates().getOrDefault(id, List.of()).stream()
        .map(ModuleJar::file)
        .findFirst();
  }

  private ModuleJar read(Path module) {
    Path file = module.toAbsolutePath().normalize();
    try {
      Archive scratch =
          new Archive(Files.createTempDirectory(context.getDataFile("").toPath(), ""));
      Deployed read = DeployFolder.read(file, scratch);
      Deployed judged = Lineup.of(catalog.release(), List.of(read)).files().get(0);
      if (judged.jar() == null || !judged.fault().isEmpty()) {
        throw new BadInputException(judged.fault());
      }
      return judged.jar();
    } catch (IOException failure) {
      throw new BadInputException("It cannot be read: " + failure, failure);
    }
  }

  private Optional<String> fault(Build build) {
    if (build.jar().modules().isEmpty()) {
      return Optional.of("It has no " + ModuleJar.DESCRIPTOR + ", so it is not a module.");
    } else if (!build.isRunning()) {
      return diagnosis.ofBundle(build).or(() -> Optional.of("Its bundle did not start."));
    }
    for (ModuleDescriptor module : build.jar().modules()) {
      if (build.offer(module.id()).isEmpty()) {
        return build.scriptFault().or(() -> Optional.of(diagnosis.ofComponent(build, module)));
      }
    }
    return Optional.empty();
  }

  private record Running(Build build) implements Specimen {
    @Override
    public List<Offer> offers() {
      return build.jar().modules().stream().flatMap(it -> build.offer(it.id()).stream()).toList();
    }

    @Override
    public Optional<?> code(Offer offer) {
      return build.service(Build.serviceType(offer.descriptor()), offer.id());
    }

    @Override
    public boolean hasClasses() {
      return build.jar().isBundle() && !build.jar().withCode().isEmpty();
    }

    @Override
    public void close() {
      build.uninstall();
    }
  }
}

package org.salient.modules.internal;

import java.io.File;
import org.apache.felix.fileinstall.ArtifactInstaller;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * Takes the deploy folder's jars out of FileInstall's hands. Left to itself it would update a
 * bundle in place and uninstall a deleted one, under the feet of the games that pin them.
 */
@Component
public final class DeployWatcher implements ArtifactInstaller {
  private final Catalog catalog;

  @Activate
  public DeployWatcher(@Reference Catalog catalog) {
    this.catalog = catalog;
  }

  /** All but Configuration Admin's files: FileInstall would install a bundle under any name. */
  @Override
  public boolean canHandle(File file) {
    return !file.getName().endsWith(".cfg") && !file.getName().endsWith(".config");
  }

  @Override
  public void install(File file) {
    catalog.fileChanged(file.getName());
  }

  @Override
  public void update(File file) {
    catalog.fileChanged(file.getName());
  }

  @Override
  public void uninstall(File file) {
    catalog.fileChanged(file.getName());
  }
}

package org.salient.kernel.internal.rules;

import org.salient.api.data.BadInputException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Something that a module's code threw, with the module's name on it. */
public final class ModuleFault extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final Logger LOG = LoggerFactory.getLogger(ModuleFault.class);

  private final String module;

  public ModuleFault(String module, Throwable cause) {
    super("'" + module + "' failed: " + describe(cause), cause);
    this.module = module;
  }

  public String module() {
    return module;
  }

  /** Logs the stack trace for the module's author. Bad input needs none: it names its own place. */
  public void log(String where) {
    if (!(getCause() instanceof BadInputException)) {
      LOG.warn("The module '{}' failed {}", module, where, getCause());
    }
  }

  /** What went wrong, without the module's name. */
  public String reason() {
    Throwable cause = getCause();
    return cause == null ? "" : describe(cause);
  }

  private static String describe(Throwable cause) {
    String message = cause.getMessage();
    if (message == null) {
      return cause.getClass().getSimpleName();
    }
    return cause instanceof BadInputException
        ? message
        : message + " (" + cause.getClass().getSimpleName() + ")";
  }
}

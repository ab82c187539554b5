package org.salient.cli.internal;

import java.util.List;
import java.util.function.Function;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Names;
import org.salient.cli.Subcommand;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses one command's arguments with picocli, and runs it. */
final class Invocation {
  static {
    // Each of these would cost a load of classes at every start.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.setProperty("picocli.disable.closures", "true");
  }

  private final Subcommand command;
  private final Streams streams;
  private final CommandLine parser;

  Invocation(String name, Subcommand command, Streams streams) {
    this.command = command;
    this.streams = streams;
    CommandSpec spec = CommandSpec.forAnnotatedObjectLenient(command).name("salient " + name);
    spec.addOption(OptionSpec.builder("--json").description("Print one JSON document.").build());
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
    spec.usageMessage().sortOptions(false).abbreviateSynopsis(true).longOptionsMaxWidth(26);
    spec.usageMessage().descriptionHeading("%n").parameterListHeading("%n").footerHeading("%n");
    parser = new CommandLine(spec).setSeparator("=").setExpandAtFiles(false);
    parser.setCaseInsensitiveEnumValuesAllowed(true);
    wholeNumbers(int.class, Integer.class, Integer::valueOf);
    wholeNumbers(long.class, Long.class, Long::valueOf);
  }

  private <T> void wholeNumbers(Class<T> primitive, Class<T> boxed, Function<String, T> parse) {
    CommandLine.ITypeConverter<T> converter =
        text -> {
          try {
            return parse.apply(text.strip());
          } catch (NumberFormatException notWhole) {
            String fault = text.matches("-?[0-9]+") ? "too large" : "not a whole number";
            throw new TypeConversionException("'" + text + "' is " + fault);
          }
        };
    parser.registerConverter(primitive, converter).registerConverter(boxed, converter);
  }

  int run(List<String> arguments) {
    ParseResult parsed;
    try {
      parsed = parser.parseArgs(arguments.toArray(String[]::new));
    } catch (ParameterException mistake) {
      throw new BadInputException(explain(mistake), mistake);
    }
    if (parsed.isUsageHelpRequested()) {
      parser.setSeparator(" ").usage(streams.out(), CommandLine.Help.Ansi.OFF);
      return Subcommand.DONE;
    }
    return command.run(streams.terminal(parsed.hasMatchedOption("--json")));
  }

  private String explain(ParameterException mistake) {
    CommandSpec spec = parser.getCommandSpec();
    String seeHelp = " See '" + spec.name() + " --help'.";
    if (!(mistake instanceof UnmatchedArgumentException unmatched)) {
      return mistake.getMessage() + "." + seeHelp;
    }
    String typed = unmatched.getUnmatched().get(0);
    if (!unmatched.isUnknownOption()) {
      return "Unexpected argument '" + typed + "'." + seeHelp;
    }
    List<String> options = spec.options().stream().map(OptionSpec::longestName).toList();
    return Names.unknown("option", typed.split("=")[0], options);
  }
}

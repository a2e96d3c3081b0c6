package samovar.cli;

import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import samovar.data.Suggestions;
import samovar.launch.UsageError;

/**
 * What follows the name of a command.
 *
 * @param arguments those after {@code --}
 */
record CommandWords(CommandLine line, List<String> arguments) {
  /** For a command that loads definitions, and so takes the options that say how they are read. */
  static CommandWords parse(List<String> words, Options own) {
    Options options =
        new Options()
            .addOption("p", "param", true, "")
            .addOption(null, "context", true, "")
            .addOption(null, "context_param", true, "")
            .addOption(null, "driver", true, "")
            .addOption(null, "secrets", true, "");
    return parsePlain(words, options.addOptions(own));
  }

  /** For one that only takes names of files. */
  static CommandWords parsePlain(List<String> words, Options own) {
    int end = words.contains("--") ? words.indexOf("--") : words.size();
    Options options =
        new Options()
            .addOption(null, "map-path", true, "")
            .addOption(null, "debug", false, "")
            .addOptions(own);
    List<String> known =
        options.getOptions().stream().map(option -> "--" + option.getLongOpt()).toList();
    if (words.equals(List.of(OptionsWanted.REQUEST))) {
      throw new OptionsWanted(known);
    }
    try {
      CommandLine line =
          DefaultParser.builder()
              .setAllowPartialMatching(false)
              .setStripLeadingAndTrailingQuotes(false)
              .get()
              .parse(options, words.subList(0, end).toArray(new String[0]));
      return new CommandWords(line, words.subList(Math.min(end + 1, words.size()), words.size()));
    } catch (UnrecognizedOptionException e) {
      String name = e.getOption().replaceFirst("=.*", ""); // The value may be a password.
      throw new UsageError(
          "there is no option " + name + ". " + Suggestions.among(name, known, "options"));
    } catch (ParseException e) {
      throw new UsageError(e.getMessage() + ".");
    }
  }

  List<String> operands() {
    return line.getArgList();
  }

  boolean has(String option) {
    return line.hasOption(option);
  }

  /** Empty if the option is absent. */
  String value(String option) {
    return line.getOptionValue(option, "");
  }

  List<String> values(String option) {
    return has(option) ? List.of(line.getOptionValues(option)) : List.of();
  }

  long number(String option, long least, long otherwise) {
    try {
      long number = has(option) ? Long.parseLong(line.getOptionValue(option)) : otherwise;
      if (number >= least) {
        return number;
      }
    } catch (NumberFormatException e) {
      // Refused below, like a number that is too small.
    }
    throw new UsageError("--" + option + " takes a whole number from " + least + " on.");
  }
}

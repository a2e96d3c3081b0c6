package samovar.talend.runtime.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.data.convert.Conversions;
import samovar.files.InputFile;
import samovar.files.OutputFile;
import samovar.files.PropertyFiles;
import samovar.files.text.WholeText;
import samovar.talend.row.Row;
import samovar.talend.row.RowParser;
import samovar.talend.runtime.JobRun;
import samovar.talend.runtime.RowInput;
import samovar.talend.runtime.text.TextSource;

/**
 * A file of keys and values.
 *
 * @param format PROPERTIES_FORMAT, XML_FORMAT or INI_FORMAT
 * @param section of an INI file; null for all
 */
public record PropertiesFile(Path path, String format, @Nullable String section, String encoding) {
  private static final String XML = "XML_FORMAT";
  private static final String INI = "INI_FORMAT";

  /** A row for each key. */
  public RowInput read(JobRun job, RowParser parser) {
    Iterator<Map.Entry<String, String>> entries =
        load(job).entrySet().stream()
            .filter(
                found -> !format.equals(INI) || section == null || found.getKey().equals(section))
            .flatMap(found -> found.getValue().entrySet().stream())
            .iterator();
    return row -> {
      boolean found = entries.hasNext();
      if (found) {
        Map.Entry<String, String> entry = entries.next();
        row.set(0, parser.parse(0, entry.getKey()));
        row.set(1, parser.parse(1, entry.getValue()));
      }
      return found;
    };
  }

  /** Sets the key in each row's first column to its second. The file's other keys stay. */
  public static DocumentOutput writer(
      JobRun job, PropertiesFile file, boolean createsFolder, String comment) {
    Map<String, Map<String, String>> sections =
        file.path().toFile().length() > 0 ? file.load(job) : new LinkedHashMap<>();
    Map<String, String> entries =
        sections.computeIfAbsent(
            file.format().equals(INI) ? String.valueOf(file.section()) : "",
            name -> new LinkedHashMap<>());
    return new DocumentOutput() {
      @Override
      public void add(Row row) {
        entries.put(String.valueOf(row.get(0)), Objects.toString(row.get(1), ""));
      }

      @Override
      public void finish() {
        FileTarget target = new FileTarget(file.path(), createsFolder, false, job.context().run());
        if (file.format().equals(INI)) {
          file.storeIni(sections, target);
        } else {
          file.store(entries, comment.isEmpty() ? null : comment, target);
        }
      }

      @Override
      public void close() {}
    };
  }

  /** By section. The other formats have one, without a name. */
  private Map<String, Map<String, String>> load(JobRun job) {
    InputFile file = TextSource.readable(path);
    Charset charset = Conversions.charset(encoding);
    if (format.equals(INI)) {
      return PropertyFiles.parseIni(file, WholeText.of(file, charset, job.context().guard()));
    }
    return new LinkedHashMap<>(
        Map.of("", format.equals(XML) ? loadXml(file) : PropertyFiles.read(file, charset)));
  }

  private static Map<String, String> loadXml(InputFile file) {
    Properties properties = new Properties();
    try (InputStream stream = file.open()) {
      properties.loadFromXML(stream);
    } catch (IOException e) {
      throw Failure.cannot("read " + file.name(), e);
    }
    Map<String, String> entries = new LinkedHashMap<>();
    properties.forEach((key, value) -> entries.put((String) key, (String) value));
    return entries;
  }

  /** Both forms escape what their encoding lacks. */
  private void store(Map<String, String> entries, @Nullable String comment, FileTarget target) {
    Properties properties = new Properties();
    properties.putAll(entries);
    try (OutputFile file = target.open()) {
      if (format.equals(XML)) {
        properties.storeToXML(file.stream(), comment, Conversions.charset(encoding));
      } else {
        properties.store(file.stream(), comment);
      }
      file.publish();
    } catch (IOException e) {
      throw Failure.cannot("write " + path, e);
    }
  }

  private void storeIni(Map<String, Map<String, String>> sections, FileTarget target) {
    try (TextTarget text = new TextTarget(target, Conversions.charset(encoding))) {
      sections.forEach(
          (name, entries) -> {
            text.write(name.equals("?") ? "" : "[" + name + "]\n");
            entries.forEach((key, value) -> text.write(iniLine(key, value)));
            text.write("\n");
          });
      text.finish(true);
    }
  }

  private static String iniLine(String key, String value) {
    if (!key.matches("[^\\[;#=:\\r\\n][^=:\\r\\n]*") || value.lines().count() > 1) {
      throw new Failure("an INI file cannot hold the key " + BadValue.quote(key) + " or its value");
    }
    return key + " = " + value + "\n";
  }
}

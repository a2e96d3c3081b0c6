package samovar.kettle;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import samovar.data.Field;
import samovar.data.Type;
import samovar.files.FileField;
import samovar.files.FileField.Property;
import samovar.files.FileList;
import samovar.files.FileRows;
import samovar.files.FileSelection;
import samovar.steps.input.ErrorPolicy;

/** Reads the tags with which Kettle's input steps choose files and describe them. */
final class FileTags {
  private FileTags() {}

  /** From a {@code <file>}, which holds parallel runs of tags and not an element for each file. */
  static FileList list(Tag file) {
    List<FileList.Entry> entries = new ArrayList<>();
    List<Tag> names = file.all("name");
    for (int i = 0; i < names.size(); i++) {
      entries.add(
          new FileList.Entry(
              names.get(i).text(),
              nth(file, "filemask", i),
              nth(file, "exclude_filemask", i),
              nth(file, "file_required", i).equalsIgnoreCase("Y"),
              nth(file, "include_subfolders", i).equalsIgnoreCase("Y")));
    }
    return new FileList(List.copyOf(entries));
  }

  /** For the steps that can "accept file names from a previous step". */
  static FileSelection selection(Tag step) {
    return new FileSelection(
        list(step.child("file")),
        CommonTags.fieldIf(step, "accept_filenames", "accept_field"),
        step.flag("passing_through_fields"),
        step.flag("add_to_result_filenames", true));
  }

  /**
   * For the steps that pass on the row whose {@code nameField} names a file, unless that is empty.
   */
  static FileSelection selection(Tag step, String nameField, boolean addsToResult) {
    return new FileSelection(list(step.child("file")), nameField, true, addsToResult);
  }

  /** Those of the "additional output fields" that have a name, in Kettle's order. */
  static List<FileField> fields(Tag step) {
    return Stream.of(
            FileField.of(step.text("shortFileFieldName"), Property.SHORT_NAME, 100),
            FileField.of(step.text("extensionFieldName"), Property.EXTENSION, 100),
            FileField.of(step.text("pathFieldName"), Property.FOLDER, 100),
            FileField.of(step.text("sizeFieldName"), Property.SIZE, 9),
            FileField.of(step.text("hiddenFieldName"), Property.HIDDEN, -1),
            FileField.of(step.text("lastModificationTimeFieldName"), Property.MODIFIED, -1),
            FileField.of(step.text("uriNameFieldName"), Property.URI, 100),
            FileField.of(step.text("rootUriNameFieldName"), Property.ROOT_URI, 100))
        .filter(extra -> !extra.field().name().isBlank())
        .toList();
  }

  static FileRows.Extras extras(Tag step) {
    return new FileRows.Extras(
        step.textIf("include", "include_field"),
        step.textIf("rownum", "rownum_field"),
        step.flag("resetrownumber"),
        step.integer("limit", 0),
        FileTags.fields(step));
  }

  /** A field of a file, which is a String unless it has another type. */
  static Field field(Tag tag) {
    return CommonTags.field(tag, Type.STRING);
  }

  /** Whether a search takes files, folders or both. */
  static FileList.Kind kind(String choice) {
    return switch (choice) {
      case "only_files" -> FileList.Kind.FILES;
      case "only_folders" -> FileList.Kind.FOLDERS;
      default -> FileList.Kind.ALL;
    };
  }

  /** From the "error handling" tab. Kettle writes nothing to the folder for warnings. */
  static ErrorPolicy errorPolicy(Tag step) {
    return new ErrorPolicy(
        step.flag("error_ignored"),
        step.flag("error_line_skipped"),
        reports(step, "line_number_files"),
        reports(step, "error_line_files"));
  }

  private static ErrorPolicy.Reports reports(Tag step, String kind) {
    return new ErrorPolicy.Reports(
        step.text(kind + "_destination_directory"), step.text(kind + "_extension"));
  }

  private static String nth(Tag parent, String name, int index) {
    List<Tag> run = parent.all(name);
    return index < run.size() ? run.get(index).text() : "";
  }
}

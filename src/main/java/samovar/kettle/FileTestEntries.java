package samovar.kettle;

import static samovar.kettle.FileEntryTags.workList;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import samovar.job.files.CompareFiles;
import samovar.job.files.CompareFolders;
import samovar.job.files.FileMetrics;
import samovar.job.files.FilesExist;
import samovar.job.files.FilesUnlocked;
import samovar.job.files.FolderIsEmpty;
import samovar.job.files.WaitForFile;
import samovar.model.Entry;

/** Translates the job entries that test files, and change none. */
final class FileTestEntries {
  static final Map<String, EntryTranslator> TYPES =
      Map.of(
          "FILE_EXISTS", (entry, file) -> new FilesExist(List.of(entry.text("filename"))),
          "FILES_EXIST", (entry, file) -> new FilesExist(entry.names("fields/field")),
          "FILE_COMPARE",
              (entry, file) ->
                  new CompareFiles(
                      entry.text("filename1"),
                      entry.text("filename2"),
                      entry.flag("add_filename_result")),
          "FOLDERS_COMPARE", FileTestEntries::compareFolders,
          "FOLDER_IS_EMPTY",
              (entry, file) ->
                  new FolderIsEmpty(
                      entry.text("foldername"),
                      entry.textIf("specify_wildcard", "wildcard"),
                      entry.flag("include_subfolders")),
          "CHECK_FILES_LOCKED",
              (entry, file) ->
                  new FilesUnlocked(
                      workList(entry, "name", "filemask"), entry.flag("include_subfolders")),
          "EVAL_FILES_METRICS", FileTestEntries::metrics,
          "WAIT_FOR_FILE", FileTestEntries::waitForFile);

  private FileTestEntries() {}

  private static Entry compareFolders(Tag entry, KettleFile file) {
    String compared = entry.text("compareonly");

    return new CompareFolders(
        entry.text("filename1"),
        entry.text("filename2"),
        entry.flag("include_subfolders"),
        FileTags.kind(compared),
        compared.equals("specify") ? entry.text("wildcard") : "",
        entry.flag("compare_filesize"),
        entry.flag("compare_filecontent"));
  }

  private static Entry metrics(Tag entry, KettleFile file) {
    FileMetrics.Source source =
        switch (entry.text("source_files").toLowerCase(Locale.ROOT)) {
          case "filenamesresult" ->
              new FileMetrics.InResult(entry.text("result_filenames_wildcard"));
          case "previousresult" ->
              new FileMetrics.InRows(
                  entry.text("result_field_file"),
                  entry.text("result_field_wildcard"),
                  entry.text("result_field_includesubfolders"));
          default ->
              new FileMetrics.Listed(
                  workList(entry, "source_filefolder", "wildcard", "include_subFolders"));
        };
    long unit =
        switch (entry.text("scale").toLowerCase(Locale.ROOT)) {
          case "kbytes" -> 1L << 10;
          case "mbytes" -> 1L << 20;
          case "gbytes" -> 1L << 30;
          default -> 1;
        };
    return new FileMetrics(
        source,
        entry.text("evaluation_type").equalsIgnoreCase("count"),
        unit,
        VariableEntries.orderTest(entry));
  }

  private static Entry waitForFile(Tag entry, KettleFile file) {
    return new WaitForFile(
        entry.text("filename"),
        entry.text("maximum_timeout"),
        entry.text("check_cycle_time"),
        entry.flag("success_on_timeout"),
        entry.flag("file_size_check"),
        entry.flag("add_filename_result"));
  }
}

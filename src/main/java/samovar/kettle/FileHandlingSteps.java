package samovar.kettle;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import samovar.files.FileList;
import samovar.files.FileSelection;
import samovar.model.Result;
import samovar.model.Step;
import samovar.steps.file.ChangeEncoding;
import samovar.steps.file.CountFileRows;
import samovar.steps.file.FileExists;
import samovar.steps.file.FileLocked;
import samovar.steps.file.FilesFromResult;
import samovar.steps.file.FilesToResult;
import samovar.steps.file.ListFiles;
import samovar.steps.file.Listing;
import samovar.steps.file.ProcessFiles;
import samovar.steps.file.ZipFiles;

/** Translates the steps that list, test, copy and pack files. */
final class FileHandlingSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "GetFileNames", FileHandlingSteps::fileNames,
          "GetSubFolders", FileHandlingSteps::subfolderNames,
          "GetFilesRowsCount", FileHandlingSteps::countRows,
          "FileExists", FileHandlingSteps::fileExists,
          "FileLocked",
              (step, file) ->
                  new FileLocked(
                      step.text("filenamefield"),
                      step.text("resultfieldname"),
                      step.flag("addresultfilenames")),
          "ProcessFiles", FileHandlingSteps::processFiles,
          "ChangeFileEncoding", FileHandlingSteps::changeEncoding,
          "ZipFile", FileHandlingSteps::zipFiles,
          "FilesToResult",
              (step, file) ->
                  new FilesToResult(
                      step.text("filename_field"),
                      step.choice("file_type", Result.FileKind.GENERAL)),
          "FilesFromResult", (step, file) -> new FilesFromResult());

  private FileHandlingSteps() {}

  private static Step fileNames(Tag step, KettleFile file) {

    ListFiles.SearchFields search =
        new ListFiles.SearchFields(
            step.text("filename_Field"),
            step.text("wildcard_Field"),
            step.text("exclude_wildcard_Field"),
            step.flag("dynamic_include_subfolders"));
    return new ListFiles(
        Listing.FILE_NAMES,
        FileTags.kind(step.text("filter/filterfiletype")),
        FileTags.list(step.child("file")),
        step.flag("filefield") ? search : null,
        step.flag("doNotFailIfNoFile"),
        step.textIf("rownum", "rownum_field"),
        step.integer("limit", 0),
        step.flag("isaddresult"));
  }

  private static Step subfolderNames(Tag step, KettleFile file) {
    List<FileList.Entry> folders =
        FileTags.list(step.child("file")).entries().stream()
            .map(entry -> new FileList.Entry(entry.name(), "", "", entry.required(), true))
            .toList();
    ListFiles.SearchFields search =
        new ListFiles.SearchFields(step.text("foldername_field"), "", "", true);
    return new ListFiles(
        Listing.SUBFOLDER_NAMES,
        FileList.Kind.FOLDERS,
        new FileList(folders),
        step.flag("foldername_dynamic") ? search : null,
        false,
        step.textIf("rownum", "rownum_field"),
        step.integer("limit", 0),
        false);
  }

  private static Step countRows(Tag step, KettleFile file) {
    String custom = step.text("row_separator");
    // Old files have CR and LF the wrong way round.
    String separator =
        switch (step.text("rowseparator_format").toUpperCase(Locale.ROOT)) {
          case "LINEFEED", "CR" -> "\n";
          case "CARRIAGERETURN", "LF" -> "\r";
          case "CRLF" -> "\r\n";
          case "TAB" -> "\t";
          default -> custom;
        };
    FileSelection files =
        FileTags.selection(
            step, step.textIf("filefield", "filename_Field"), step.flag("isaddresult", true));
    return new CountFileRows(
        files,
        separator,
        step.flag("smartCount"),
        step.text("rows_count_fieldname", "rowscount"),
        step.textIf("files_count", "files_count_fieldname"));
  }

  private static Step fileExists(Tag step, KettleFile file) {
    return new FileExists(
        step.text("filenamefield"),
        step.text("resultfieldname"),
        step.textIf("includefiletype", "filetypefieldname"),
        step.flag("addresultfilenames"));
  }

  private static Step processFiles(Tag step, KettleFile file) {
    return new ProcessFiles(
        step.choice("operation_type", ProcessFiles.Operation.COPY),
        step.text("sourcefilenamefield"),
        step.text("targetfilenamefield"),
        step.flag("overwritetargetfile"),
        step.flag("createparentfolder"),
        step.flag("simulate"),
        step.flag("addresultfilenames"));
  }

  private static Step changeEncoding(Tag step, KettleFile file) {
    return new ChangeEncoding(
        step.text("filenamefield"),
        step.text("targetfilenamefield"),
        step.text("sourceencoding"),
        step.text("targetencoding"),
        step.flag("createparentfolder"),
        step.flag("addsourceresultfilenames"),
        step.flag("addtargetresultfilenames"));
  }

  private static Step zipFiles(Tag step, KettleFile file) {
    return new ZipFiles(
        step.text("sourcefilenamefield"),
        step.text("targetfilenamefield"),
        step.flag("overwritezipentry"),
        step.flag("keepsourcefolder"),
        step.text("baseFolderField"),
        step.choice("operation_type", ZipFiles.Afterwards.NOTHING),
        step.text("movetofolderfield"),
        step.flag("createparentfolder"),
        step.flag("addresultfilenames"));
  }
}

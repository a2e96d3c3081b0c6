package samovar.kettle;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import samovar.files.excel.SheetColumn.Nulls;
import samovar.files.excel.SheetOptions;
import samovar.files.excel.SheetOptions.Append;
import samovar.files.excel.SheetWriter.Origin;
import samovar.model.Step;
import samovar.model.Unsupported;
import samovar.steps.input.ExcelInput;
import samovar.steps.output.ExcelOutput;
import samovar.steps.output.ExcelOutput.SheetField;

/** Translates Excel input, Excel output and Excel writer. */
final class ExcelSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "ExcelInput", ExcelSteps::input,
          "ExcelOutput", ExcelSteps::output,
          "TypeExitExcelWriterStep", ExcelSteps::writer);

  private ExcelSteps() {}

  private static Step input(Tag step, KettleFile file) {
    List<ExcelInput.Sheet> sheets =
        step.map(
            "sheets/sheet",
            tag ->
                new ExcelInput.Sheet(
                    tag.text("name"), tag.integer("startrow", 0), tag.integer("startcol", 0)));
    if (sheets.size() > 1) {
      sheets = sheets.stream().filter(sheet -> !sheet.name().isEmpty()).toList();
    }
    return new ExcelInput(
        FileTags.selection(step),
        step.text("password"),
        step.text("spreadsheet_type", "JXL").equals("JXL"),
        sheets.isEmpty() ? List.of(new ExcelInput.Sheet("", 0, 0)) : sheets,
        new ExcelInput.Rows(
            step.flag("header"),
            step.flag("noempty", true),
            step.flag("stoponempty") || step.text("noempty").isEmpty()),
        step.integer("limit", 0),
        step.map(
            "fields/field",
            tag -> new ExcelInput.CellField(FileTags.field(tag), tag.flag("repeat"))),
        step.flag("strict_types"),
        FileTags.errorPolicy(step),
        new ExcelInput.ExtraFields(
            step.text("filefield"),
            step.text("sheetfield"),
            step.text("sheetrownumfield"),
            step.text("rownumfield"),
            FileTags.fields(step)));
  }

  private static Step writer(Tag step, KettleFile unused) {
    Tag file = step.child("file");
    Tag template = step.child("template");
    SheetOptions sheet =
        new SheetOptions(
            file.text("sheetname", "Sheet1"),
            new SheetOptions.Source(
                !file.text("if_file_exists").equals("new"),
                !file.text("if_sheet_exists").equals("new"),
                template.textIf("enabled", "filename"),
                template.textIf("sheet_enabled", "sheetname"),
                false,
                template.flag("hidden")),
            new SheetOptions.Placement(
                step.text("startingCell"),
                step.flag("appendLines") ? Append.TO_REUSED_FILE : Append.NEVER,
                step.integer("appendOffset", 0),
                Math.max(0, step.integer("appendEmpty", 0)),
                step.text("rowWritingMethod").equals("push")),
            new SheetOptions.Styling(
                step.flag("leaveExistingStylesUnchanged"),
                file.flag("autosizecolums"),
                null,
                null,
                ""),
            step.flag("makeSheetActive"),
            file.flag("protect_sheet") ? file.text("password") : null,
            step.flag("forceFormulaRecalculation"),
            file.flag("stream_data"));
    Set<Origin> titled =
        step.flag("appendOmitHeader")
            ? EnumSet.of(Origin.NEW, Origin.TEMPLATE)
            : EnumSet.allOf(Origin.class);
    return new ExcelOutput(
        destination(step, !step.flag("appendLines"), file.flag("create_parent")),
        sheet,
        new ExcelOutput.Titles(step.flag("header") ? titled : Set.of(), false, step.flag("footer")),
        new ExcelOutput.CellRules(false, Nulls.BLANK_CELL, "", ""),
        step.map("fields/field", ExcelSteps::writerField));
  }

  private static SheetField writerField(Tag tag) {
    return new SheetField(
        tag.text("name"),
        tag.text("title", tag.text("name")),
        tag.text("format").startsWith("Image") ? "" : tag.text("format"),
        tag.flag("formula"),
        tag.text("styleCell"),
        tag.text("titleStyleCell"),
        tag.text("hyperlinkField"),
        tag.text("commentField"),
        tag.text("commentAuthorField"));
  }

  /** As in Kettle, a sheet that the step makes has a header whether or not it is asked for. */
  private static Step output(Tag step, KettleFile unused) {
    Tag file = step.child("file");
    boolean hasTemplate = step.flag("template/enabled");
    if (!step.text("custom/header_image").isEmpty()) {
      throw new Unsupported("Excel output with a header image");
    }
    SheetOptions sheet =
        new SheetOptions(
            file.text("sheetname", "Sheet1"),
            new SheetOptions.Source(
                step.flag("append"),
                true,
                hasTemplate ? step.text("template/filename") : "",
                "",
                hasTemplate,
                false),
            new SheetOptions.Placement("", Append.ALWAYS, 0, 0, false),
            ExcelLooks.styling(step.child("custom"), file.flag("autosizecolums")),
            false,
            file.flag("protect_sheet") ? file.text("password") : null,
            false,
            true);
    return new ExcelOutput(
        destination(step, true, file.flag("create_parent_folder")),
        sheet,
        new ExcelOutput.Titles(
            step.flag("header") ? Set.of(Origin.NEW, Origin.TEMPLATE) : Set.of(Origin.NEW),
            true,
            step.flag("footer")),
        new ExcelOutput.CellRules(
            true,
            file.flag("nullisblank") ? Nulls.NO_CELL : Nulls.EMPTY_TEXT,
            "###,###.00",
            "m/d/yy h:mm"),
        step.map(
            "fields/field",
            tag -> SheetField.plain(tag.text("name"), ExcelLooks.format(tag.text("format")))));
  }

  private static ExcelOutput.Destination destination(
      Tag step, boolean splits, boolean createsFolder) {
    Tag file = step.child("file");
    int every = file.integer("splitevery", 0);
    return new ExcelOutput.Destination(
        file.text("name"),
        CommonTags.namePattern(file),
        every > 0,
        splits ? every : 0,
        createsFolder,
        !file.flag("do_not_open_newfile_init"),
        step.flag("add_to_result_filenames", true));
  }
}

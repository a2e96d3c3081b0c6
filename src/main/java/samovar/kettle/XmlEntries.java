package samovar.kettle;

import java.util.Map;
import samovar.job.files.TransformXml;
import samovar.job.files.XmlFitsDtd;
import samovar.job.files.XmlFitsSchema;
import samovar.job.files.XmlIsWellFormed;
import samovar.model.Entry;

/** Translates the job entries that check and transform XML files. */
final class XmlEntries {
  static final Map<String, EntryTranslator> TYPES =
      Map.of(
          "XSLT", XmlEntries::xslt,
          "XML_WELL_FORMED",
              (entry, file) ->
                  new XmlIsWellFormed(
                      FileEntryTags.sweep(
                          entry, FileEntryTags.workList(entry, "source_filefolder", "wildcard"))),
          "XSD_VALIDATOR",
              (entry, file) ->
                  new XmlFitsSchema(
                      entry.text("xmlfilename"),
                      entry.text("xsdfilename"),
                      entry.flag("allowExternalEntities")),
          "DTD_VALIDATOR",
              (entry, file) ->
                  new XmlFitsDtd(
                      entry.text("xmlfilename"),
                      entry.flag("dtdintern"),
                      entry.text("dtdfilename")));

  private XmlEntries() {}

  private static Entry xslt(Tag entry, KettleFile file) {
    TransformXml.IfPresent ifPresent =
        switch (entry.integer("iffileexists", -1)) {
          case 0 -> TransformXml.IfPresent.UNIQUE_NAME;
          case 1 -> TransformXml.IfPresent.DO_NOTHING;
          case 2 -> TransformXml.IfPresent.FAIL;
          default -> TransformXml.IfPresent.OVERWRITE;
        };
    return new TransformXml(
        FileEntryTags.oneLine(
            entry, "filenamesfromprevious", "xmlfilename", "xslfilename", "outputfilename"),
        ifPresent,
        CommonTags.byName(entry, "parameters/parameter", "field"),
        CommonTags.byName(entry, "outputproperties/outputproperty", "value"),
        entry.flag("addfiletoresult"));
  }
}

package samovar.kettle;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.BinaryOperator;
import samovar.files.Compression;
import samovar.model.Step;
import samovar.steps.input.GetXmlData;
import samovar.steps.input.XmlInputStream;
import samovar.steps.input.XmlInputStream.Part;
import samovar.steps.output.TextFileOutput;
import samovar.steps.output.XmlOutput;
import samovar.steps.xml.AddXml;
import samovar.steps.xml.XmlJoin;
import samovar.steps.xml.XsdValidator;
import samovar.steps.xml.Xslt;

/** Translates the steps that read, write, join, transform and check XML. */
final class XmlSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "getXMLData", XmlSteps::getData,
          "XMLInputStream", XmlSteps::inputStream,
          "XMLOutput", XmlSteps::output,
          "AddXML", XmlSteps::add,
          "XMLJoin", XmlSteps::join,
          "XSLT", XmlSteps::xslt,
          "XSDValidator", XmlSteps::validator);

  private XmlSteps() {}

  /** As in Kettle, a file's own declaration counts, and never the step's encoding. */
  private static Step getData(Tag step, KettleFile unused) {
    return new GetXmlData(
        DocumentTags.source(step, "XmlField"),
        step.text("loopxpath"),
        step.text("prunePath"),
        step.map(
            "fields/field",
            tag ->
                new GetXmlData.XmlField(
                    DocumentTags.field(tag, tag.text("xpath")),
                    tag.text("element_type").matches("(?i)attribute?"),
                    tag.text("result_type").equalsIgnoreCase("singlenode"))),
        step.flag("namespaceaware"),
        step.flag("ignorecomments"),
        step.flag("validating"),
        step.flag("usetoken"));
  }

  private static Step inputStream(Tag step, KettleFile unused) {
    Map<Part, String> outputs = new EnumMap<>(Part.class);
    for (Part part : Part.values()) {
      String name = outputName(step, part);
      if (!name.isEmpty()) {
        outputs.put(part, name);
      }
    }
    return new XmlInputStream(
        step.text("filename"),
        CommonTags.fieldIf(step, "sourceFromInput", "sourceFieldName"),
        encoding(step),
        step.flag("addResultFile"),
        step.text("nrRowsToSkip"),
        step.text("rowLimit"),
        step.text("defaultStringLen"),
        step.flag("enableNamespaces"),
        step.flag("enableTrim"),
        Collections.unmodifiableMap(outputs));
  }

  private static String outputName(Tag step, Part part) {
    BinaryOperator<String> named =
        (tag, otherwise) -> step.flag("include" + tag) ? step.text(tag, otherwise) : "";
    return switch (part) {
      case FILE_NAME -> named.apply("FilenameField", "xml_filename");
      case ROW_NUMBER -> named.apply("RowNumberField", "xml_row_number");
      case TYPE_NUMBER -> named.apply("DataTypeNumericField", "xml_data_type_numeric");
      case TYPE_NAME -> named.apply("DataTypeDescriptionField", "xml_data_type_description");
      case LINE -> named.apply("XmlLocationLineField", "xml_location_line");
      case COLUMN -> named.apply("XmlLocationColumnField", "xml_location_column");
      case ELEMENT_ID -> named.apply("XmlElementIDField", "xml_element_id");
      case PARENT_ID -> named.apply("XmlParentElementIDField", "xml_parent_element_id");
      case LEVEL -> named.apply("XmlElementLevelField", "xml_element_level");
      case PATH -> named.apply("XmlPathField", "xml_path");
      case PARENT_PATH -> named.apply("XmlParentPathField", "xml_parent_path");
      case NAME -> named.apply("XmlDataNameField", "xml_data_name");
      case VALUE -> named.apply("XmlDataValueField", "xml_data_value");
    };
  }

  private static Step output(Tag step, KettleFile unused) {
    Tag file = step.child("file");
    return new XmlOutput(
        DocumentTags.orServlet(
            step,
            new TextFileOutput.Destination(
                file.text("name"),
                "",
                CommonTags.namePattern(file),
                encoding(step),
                file.flag("zipped") ? Compression.ZIP : Compression.NONE,
                file.text("splitevery"),
                false,
                false,
                !file.flag("do_not_open_newfile_init"),
                file.flag("add_to_result_filenames"))),
        step.text("name_space"),
        step.text("xml_main_element"),
        step.text("xml_repeat_element"),
        step.map(
            "fields/field",
            tag ->
                new XmlOutput.Item(
                    CommonTags.field(tag),
                    DocumentTags.element(tag),
                    tag.text("content_type").equalsIgnoreCase("Attribute"))),
        file.flag("omit_null_values"));
  }

  private static Step add(Tag step, KettleFile unused) {
    return new AddXml(
        step.text("valueName"),
        step.text("xml_repeat_element"),
        encoding(step),
        step.flag("file/omitXMLheader"),
        step.flag("file/omitNullValues"),
        step.map(
            "fields/field",
            tag ->
                new AddXml.Item(
                    CommonTags.field(tag),
                    DocumentTags.element(tag),
                    tag.text("nullif"),
                    tag.flag("attribute"),
                    tag.text("attributeParentName"))));
  }

  private static Step join(Tag step, KettleFile unused) {
    return new XmlJoin(
        step.text("targetXMLstep"),
        step.text("targetXMLfield"),
        step.text("sourceXMLstep"),
        step.text("sourceXMLfield"),
        step.text("targetXPath"),
        CommonTags.fieldIf(step, "complexJoin", "joinCompareField"),
        step.text("valueXMLfield"),
        encoding(step),
        step.flag("omitXMLHeader"),
        step.flag("omitNullValues"));
  }

  private static Step xslt(Tag step, KettleFile unused) {
    return new Xslt(
        step.text("fieldname"),
        step.text("resultfieldname", "result"),
        step.text("xslfilename"),
        CommonTags.fieldIf(step, "xslfilefielduse", "xslfilefield"),
        step.flag("xslfieldisafile", true),
        CommonTags.byName(step, "parameters/parameter", "field"),
        CommonTags.byName(step, "outputproperties/outputproperty", "value"));
  }

  private static Step validator(Tag step, KettleFile unused) {
    XsdValidator.Origin origin =
        switch (step.text("xsdsource")) {
          case "fieldname" -> XsdValidator.Origin.FIELD;
          case "noneed" -> XsdValidator.Origin.DOCUMENT;
          default -> XsdValidator.Origin.STEP;
        };
    return new XsdValidator(
        step.text("xmlstream"),
        step.flag("xmlsourcefile"),
        origin,
        step.text(origin == XsdValidator.Origin.FIELD ? "xsddefinedfield" : "xdsfilename"),
        step.flag("allowExternalEntities"),
        step.text("resultfieldname", "result"),
        step.flag("outputstringfield")
            ? new XsdValidator.Verdicts(step.text("ifxmlvalid"), step.text("ifxmlunvalid"))
            : null,
        step.textIf("addvalidationmsg", "validationmsgfield"));
  }

  private static String encoding(Tag step) {
    return step.text("encoding", "UTF-8");
  }
}

package samovar.steps.xml;

import java.util.List;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.BatchMap;

/**
 * Adds a field with some of the row as an XML element.
 *
 * @param omitsNulls whether a null has no element or attribute, rather than its null text
 */
public record AddXml(
    String outputField,
    String rootName,
    String encoding,
    boolean omitsDeclaration,
    boolean omitsNulls,
    List<Item> items)
    implements RowWise {

  /**
   * An element or attribute. An element with the name of the root is text in the root.
   *
   * @param field gives the name in the input, and the format
   * @param parent the earlier element that an attribute belongs to; without one, the root
   */
  public record Item(
      Field field, String name, String nullText, boolean isAttribute, String parent) {}

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    Schema schema = input.plus(Field.of(outputField, Type.STRING));
    RowElement element = new RowElement(this, input, context);
    return new BatchMap(schema, "AddXML001", batch -> batch.plus(schema, element.print(batch)));
  }
}

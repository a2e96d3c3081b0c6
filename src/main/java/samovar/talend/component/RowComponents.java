package samovar.talend.component;

import org.jspecify.annotations.Nullable;
import samovar.talend.code.Component;
import samovar.talend.graph.Node;

/** The components that make, change and hold rows. */
final class RowComponents {
  private RowComponents() {}

  static @Nullable Component of(Node node) {
    return switch (node.component()) {
      case "tFixedFlowInput", "tRowGenerator" -> new FixedFlow(node);
      case "tMap" -> new RowMap(node);
      case "tJoin" -> new Join(node);
      case "tFilterRow" -> new FilterRow(node);
      case "tReplicate", "tUnite", "tFilterColumns", "tDummyRow" -> new PassThrough(node);
      case "tUniqRow" -> new UniqueRows(node);
      case "tSortRow" -> new SortRow(node);
      case "tAggregateRow", "tDenormalize" -> new GroupRows(node);
      case "tAggregateSortedRow", "tDenormalizeSortedRow" -> new GroupSortedRows(node);
      case "tNormalize" -> new Normalize(node);
      case "tSplitRow" -> new SplitRow(node);
      case "tSampleRow" -> new SampleRow(node);
      case "tMemorizeRows" -> new MemorizeRows(node);
      case "tReplace" -> new Replace(node);
      case "tReplaceList" -> new ReplaceList(node);
      case "tIntervalMatch" -> new IntervalMatch(node);
      case "tConvertType" -> new ConvertType(node);
      case "tSchemaComplianceCheck" -> new SchemaCheck(node);
      case "tExtractDelimitedFields", "tExtractPositionalFields", "tExtractRegexFields" ->
          new ExtractFields(node);
      case "tHashOutput" -> new HashOutput(node);
      case "tHashInput" -> new HashInput(node);
      case "tBufferOutput" -> new BufferOutput(node);
      case "tBufferInput" -> new BufferInput(node);
      case "tLogRow" -> new LogRow(node);
      default -> null;
    };
  }
}

package samovar.talend.component;

import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.runtime.flow.Aggregator;

/** tAggregateRow and tDenormalize. */
final class GroupRows extends Collecting {
  GroupRows(Node node) {
    super(node);
  }

  @Override
  String holder(Code code) {
    return Java.create(Aggregator.class, Groupings.of(node, code));
  }
}

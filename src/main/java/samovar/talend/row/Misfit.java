package samovar.talend.row;

import samovar.data.BadValue;
import samovar.data.Failure;

/**
 * Says which value did not fit which column. It rides along as a suppressed exception, since users'
 * code must see the one that Talend would throw.
 */
public final class Misfit extends Failure {
  private static final long serialVersionUID = 1;

  public Misfit(Attribute column, String value) {
    super(
        "column '%s': %s does not fit %s"
            .formatted(
                column.name(),
                BadValue.quote(value),
                column.type() == JavaType.DATE
                    ? "the date pattern " + column.pattern()
                    : "the type " + column.type().simpleName()));
  }
}

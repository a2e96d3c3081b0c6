package samovar.model;

/** A step whose output for a row depends on no other row of its main input. See {@link Split}. */
public interface RowWise extends Step {
  @Override
  default Split split() {
    return Split.ANY_WAY;
  }
}

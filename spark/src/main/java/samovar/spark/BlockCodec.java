package samovar.spark;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import samovar.data.Batch;
import samovar.data.ByteSink;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.convert.Conversions;
import samovar.spill.Records;

/** Turns batches into {@link Block}s and back, and each schema only once. For one thread. */
final class BlockCodec {
  private final Conversions conversions;
  private final ByteSink scratch = new ByteSink(0);
  private final Map<List<Field>, Parcel<Schema>> packed = new HashMap<>();
  private final Map<Parcel<Schema>, Schema> opened = new HashMap<>();

  BlockCodec(Conversions conversions) {
    this.conversions = conversions;
  }

  Block pack(Batch batch) {
    Parcel<Schema> schema =
        packed.computeIfAbsent(batch.schema().fields(), fields -> Parcel.of(batch.schema()));
    return new Block(schema, Records.pack(batch, null, scratch), batch.size());
  }

  Batch unpack(Block block) {
    return Records.unpack(open(block.schema()), block.records());
  }

  Schema open(Parcel<Schema> schema) {
    return opened.computeIfAbsent(schema, parcel -> parcel.open(conversions));
  }
}

package samovar.steps.upsert;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.db.Assignment;
import samovar.db.Criterion;
import samovar.model.Step;
import samovar.steps.dimension.CombinationLookup;
import samovar.steps.dimension.Dimension;
import samovar.steps.dimension.DimensionUpdate;
import samovar.steps.dimension.DimensionUpdate.Attribute;
import samovar.steps.dimension.DimensionUpdate.Kind;
import samovar.steps.dimension.TechnicalKey;
import samovar.steps.upsert.ScratchTable.Scenario;

/** Seeded tables, rows and steps that write by keys. */
final class Scenarios {
  static final int KINDS_OF_STEP = 6;
  static final Instant FIRST_DAY = Instant.parse("2024-01-01T10:00:00Z");
  static final List<Assignment> VALUES =
      List.of(
          new Assignment("label", "label"),
          new Assignment("amount", "amount"),
          new Assignment("seen", "seen"));

  /** A type of column for the key, and the type of field that fills it. */
  private record KeyType(String column, Type field) {}

  private Scenarios() {}

  static Schema fields(Type key) {
    return Schema.of(
        Field.of("code", key),
        Field.of("label", Type.STRING),
        Field.of("amount", Type.NUMBER),
        Field.of("seen", Type.DATE),
        Field.of("flag", Type.STRING));
  }

  static Scenario scenario(ScratchTable table, int kind, String database, SplittableRandom random) {
    String ignoringCase =
        switch (database) {
          case "H2" -> "VARCHAR_IGNORECASE(9)";
          case "SQLite" -> "TEXT COLLATE NOCASE";
          default -> "VARCHAR(9)";
        };
    KeyType key =
        pick(
            random,
            new KeyType("INTEGER", Type.INTEGER),
            new KeyType("INTEGER", Type.INTEGER),
            new KeyType(ignoringCase, Type.STRING),
            new KeyType("CHAR(6)", Type.STRING),
            new KeyType("NUMERIC(6, 1)", Type.NUMBER));
    Schema fields = fields(key.field());
    String columns = columns(key.column(), random.nextInt(6) == 0 ? "UNIQUE" : "", database);
    int keys = pick(random, 12, 60);
    List<List<Object>> before = kind < 4 ? rows(40, key.field(), keys, false, random) : List.of();
    List<List<Object>> rows = rows(60, key.field(), keys, random.nextBoolean(), random);
    return new Scenario(
        random.nextBoolean(),
        columns,
        fields,
        before,
        rows,
        step(table, kind, pick(random, "0", "7", "25", "1000"), random),
        kind != 4 && random.nextInt(3) > 0);
  }

  static Scenario onEmptyTable(String columns, List<List<Object>> rows, Step step) {
    return new Scenario(true, columns, fields(Type.INTEGER), List.of(), rows, step, false);
  }

  static String columns(String keyType, String labelConstraint, String database) {
    String time = database.equals("PostgreSQL") || database.equals("H2") ? "TIMESTAMP" : "DATETIME";
    return "code %s, label VARCHAR(20) %s, amount NUMERIC(8, 2) CHECK (amount >= 0), seen %3$s, id INTEGER, version INTEGER, since %3$s, till %3$s"
        .formatted(keyType, labelConstraint, time);
  }

  static Step step(ScratchTable table, int kind, String commitSize, SplittableRandom random) {
    Target target = table.target(commitSize);
    List<Criterion> keys = keys(pick(random, Criterion.Nulls.NOTHING, Criterion.Nulls.NULL));
    Values values = new Values(withKey(), random.nextBoolean() ? VALUES : withKey());
    List<Assignment> code = List.of(new Assignment("code", "code"));
    TechnicalKey id = new TechnicalKey("id", TechnicalKey.Source.TABLE_MAXIMUM, "");
    return switch (kind) {
      case 0 -> new InsertUpdate(target, keys, values);
      case 1 ->
          new Update(target, keys, values, random.nextInt(4) == 0, random.nextBoolean(), "found");
      case 2 -> new Delete(target, keys);
      case 3 ->
          new Synchronize(
              target,
              keys,
              values,
              new Synchronize.Orders("flag", "new", "changed", "gone"),
              random.nextBoolean(),
              random.nextBoolean());
      case 4 ->
          new DimensionUpdate(
              new Dimension(target, code, id, "id", "seen", "since", "till", false),
              "version",
              List.of(
                  new Attribute("label", "label", Kind.INSERT),
                  new Attribute("amount", "amount", pick(random, Kind.UPDATE, Kind.PUNCH_THROUGH))),
              1900,
              2199,
              DimensionUpdate.Start.FIRST_YEAR,
              "");
      default ->
          new CombinationLookup(
              target, withKey().subList(0, 3), id, "", "", false, pick(random, -1, 0));
    };
  }

  /** Few keys are frequent. A row may repeat the one before, or come after its time. */
  static List<List<Object>> history(int count, int lateness, SplittableRandom random) {
    int keys = pick(random, 3, 30, 200);
    List<List<Object>> rows = new ArrayList<>();
    while (rows.size() < count) {
      List<Object> row =
          Arrays.asList(
              random.nextInt(30) == 0 ? null : (Object) random.nextLong(1 + random.nextInt(keys)),
              pick(random, "a", "b"),
              pick(random, 1.5, 2.0),
              FIRST_DAY.plusSeconds(rows.size() - random.nextInt(lateness)),
              "");
      for (int times = pick(random, 1, 1, 1, 1, 1, 2, 2, 9); times > 0; times--) {
        rows.add(new ArrayList<>(row));
      }
    }
    return rows;
  }

  static List<Criterion> keys(Criterion.Nulls nulls) {
    return List.of(Criterion.equal("code", "code", nulls));
  }

  static List<Assignment> withKey() {
    List<Assignment> all = new ArrayList<>(VALUES);
    all.add(0, new Assignment("code", "code"));
    return all;
  }

  @SafeVarargs
  static <T> T pick(SplittableRandom random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static List<List<Object>> rows(
      int count, Type keyType, int keys, boolean someFail, SplittableRandom random) {
    boolean someAlike = random.nextBoolean();
    List<List<Object>> rows = new ArrayList<>();
    for (int row = 0; row < count; row++) {
      long number = random.nextInt(keys);
      boolean isVariant = someAlike && random.nextInt(6) == 0;
      Object key =
          switch (keyType) {
            case STRING ->
                isVariant ? pick(random, "K" + number, "k" + number + " ") : "k" + number;
            case NUMBER -> number + (isVariant ? 0.04 : 0);
            default -> number;
          };
      rows.add(
          Arrays.asList(
              random.nextInt(15) == 0 ? null : key,
              pick(random, null, "", "NULL", "a \"b\" \\ {c,}", "É", "é", "n" + random.nextInt(40)),
              someFail && random.nextInt(25) == 0
                  ? Double.valueOf(-1)
                  : pick(random, null, 1.5, 2.0, 2.004),
              FIRST_DAY.plusSeconds(3600L * (row + random.nextInt(-9, 3))),
              pick(random, "new", "changed", "changed", "gone", "same")));
    }
    return rows;
  }
}

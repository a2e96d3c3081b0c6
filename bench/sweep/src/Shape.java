import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** The kinds of generated rows. All but the last two start with the same seven columns. */
enum Shape {
  NARROW,
  /** 200 fields. */
  WIDE,
  /** Names of 500 characters. */
  LONG,
  /** Names in several scripts. */
  UNICODE,
  LATIN1,
  CP1252,
  /** Four of five values are null, but for id and grp. */
  NULLS,
  /** Nine of ten rows have the same key and name. */
  SKEWED,
  /** Texts with a structure: mail addresses, card numbers, lists and documents. */
  TEXTS,
  /** For each of the small files, its path and that of a target. */
  FILES;

  /** The type has Kettle's name. */
  record Column(String name, String type, String mask) {}

  private static final List<String> CITIES =
      List.of("Berlin", "Lisbon", "Oslo", "Porto", "Riga", "Rome", "Sofia", "Turin", "Vienna");
  private static final List<String> NAMES =
      List.of("Smith", "de Vries", "O'Neil", "miller", "Kowalski", "Van Dyke", "Rossi", "Berg");
  private static final List<String> WESTERN_NAMES =
      List.of("Müller", "Søren", "Éluard", "Núñez", "Åberg", "Weiß", "João", "Smith");
  private static final List<String> WORLD_NAMES =
      List.of("Müller", "Иванов", "Łukasz", "山田太郎", "Éluard", "Παππάς", "Dvořák", "Núñez");
  private static final LocalDate FIRST_DAY = LocalDate.of(2015, 1, 1);
  private static final int WIDE_FIELDS = 200;

  /** The most rows that are worth their bytes. */
  int top() {
    return switch (this) {
      case WIDE, LONG -> 100_000;
      case FILES -> 10_000;
      default -> Integer.MAX_VALUE;
    };
  }

  /** What makes any step slow on these rows, or nothing. */
  String burden() {
    return switch (this) {
      case WIDE -> "200 fields a row";
      case LONG -> "500 characters a name";
      default -> "";
    };
  }

  Charset charset() {
    return Charset.forName(this == LATIN1 ? "ISO-8859-1" : this == CP1252 ? "cp1252" : "UTF-8");
  }

  List<Column> columns() {
    Column id = integer("id");
    if (this == TEXTS) {
      return List.of(id, text("mail"), text("card"), text("list"), text("xml"), text("json"));
    }
    if (this == FILES) {
      return List.of(id, text("path"), text("target"));
    }
    List<Column> columns = new ArrayList<>(List.of(id, integer("grp"), integer("ref")));
    columns.addAll(List.of(text("name"), text("city")));
    columns.add(new Column("amount", "Number", "0.00"));
    columns.add(new Column("day", "Date", "yyyy-MM-dd"));
    while (this == WIDE && columns.size() < WIDE_FIELDS) {
      String name = "f" + columns.size();
      columns.add(columns.size() % 2 == 0 ? integer(name) : text(name));
    }
    return columns;
  }

  /** The id counts from 1, and grp rises at each tenth row. Ref is any id, and gives the name. */
  List<Object> row(int id, int rows, SplittableRandom random) {
    int ref = this == SKEWED && random.nextInt(10) > 0 ? 1 : 1 + random.nextInt(rows);
    String city = CITIES.get(random.nextInt(CITIES.size()));
    if (this == TEXTS) {
      return List.of(
          id,
          "user." + ref + "@" + city + ".example",
          4_000_000_000_000_000L + random.nextLong(1_000_000_000_000_000L),
          city + "|" + ref + "|" + name(ref),
          "<order><id>" + id + "</id><city>" + city + "</city></order>",
          "{\"id\":" + id + ",\"city\":\"" + city + "\"}");
    }
    if (this == FILES) {
      return List.of(id, "../data/small-" + rows + "/" + Data.smallFile(id), "out/" + id);
    }
    String amount = random.nextInt(10_000) + "." + random.nextInt(10, 100);
    LocalDate day = FIRST_DAY.plusDays(random.nextInt(3650));
    List<Object> row = new ArrayList<>(List.of(id, id / 10, ref, name(ref), city, amount, day));
    for (int i = 2; this == NULLS && i < row.size(); i++) {
      row.set(i, random.nextInt(5) == 0 ? row.get(i) : "");
    }
    while (this == WIDE && row.size() < WIDE_FIELDS) {
      row.add(row.size() % 2 == 0 ? random.nextInt(1000) : city);
    }
    return row;
  }

  private String name(int ref) {
    int kind = ref % NAMES.size();
    return switch (this) {
      case UNICODE -> WORLD_NAMES.get(kind) + " " + ref;
      case LATIN1 -> WESTERN_NAMES.get(kind) + " " + ref;
      case CP1252 -> WESTERN_NAMES.get(kind) + " €" + ref;
      case LONG -> "Lorem ipsum dolor sit amet. ".repeat(17) + NAMES.get(kind) + " " + ref;
      default -> NAMES.get(kind) + " " + ref;
    };
  }

  private static Column integer(String name) {
    return new Column(name, "Integer", "#");
  }

  private static Column text(String name) {
    return new Column(name, "String", "");
  }
}

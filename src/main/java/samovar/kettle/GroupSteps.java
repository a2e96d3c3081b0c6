package samovar.kettle;

import java.text.Collator;
import java.util.List;
import java.util.Map;
import samovar.data.Failure;
import samovar.data.Ordering;
import samovar.model.Step;
import samovar.steps.aggregate.Aggregate;
import samovar.steps.group.GroupBy;
import samovar.steps.group.MemoryGroupBy;
import samovar.steps.group.SortRows;
import samovar.steps.group.UniqueRows;
import samovar.steps.group.UniqueRowsByHash;

/** Translates the steps that sort, group and deduplicate. */
final class GroupSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "SortRows",
          GroupSteps::sortRows,
          "GroupBy",
          GroupSteps::groupBy,
          "MemoryGroupBy",
          GroupSteps::memoryGroupBy,
          "Unique",
          GroupSteps::uniqueRows,
          "UniqueRowsByHashSet",
          GroupSteps::uniqueRowsByHash);

  private GroupSteps() {}

  private static Step sortRows(Tag step, KettleFile file) {
    return new SortRows(
        step.map("fields/field", GroupSteps::sortKey),
        step.flag("unique_rows"),
        step.text("directory"));
  }

  private static SortRows.SortKey sortKey(Tag tag) {
    int strength =
        tag.flag("collator_enabled")
            ? tag.integer("collator_strength", Collator.TERTIARY)
            : Ordering.NO_COLLATOR;
    if (strength < Ordering.NO_COLLATOR || strength > Collator.IDENTICAL) {
      throw new Failure("the collator strength of '" + tag.text("name") + "' must be from 0 to 3");
    }
    Ordering ordering =
        new Ordering(!tag.flag("ascending"), !tag.flag("case_sensitive", true), strength);
    return new SortRows.SortKey(tag.text("name"), ordering, tag.flag("presorted"));
  }

  private static Step groupBy(Tag step, KettleFile file) {
    return new GroupBy(
        groupKeys(step),
        aggregates(step),
        step.flag("all_rows"),
        step.textIf("add_linenr", "linenr_fieldname"),
        alwaysGivesRow(step));
  }

  private static Step memoryGroupBy(Tag step, KettleFile file) {
    return new MemoryGroupBy(groupKeys(step), aggregates(step), alwaysGivesRow(step));
  }

  private static List<String> groupKeys(Tag step) {
    return step.names("group/field");
  }

  private static List<Aggregate> aggregates(Tag step) {
    return step.map(
        "fields/field",
        tag ->
            new Aggregate(
                tag.text("aggregate"),
                tag.text("subject"),
                tag.choice("type", Aggregate.Kind.class),
                tag.text("valuefield")));
  }

  /** Files from before the option give a row if they count anything. */
  private static boolean alwaysGivesRow(Tag step) {
    return step.flag("give_back_row", aggregates(step).stream().anyMatch(Aggregate::counts));
  }

  private static Step uniqueRowsByHash(Tag step, KettleFile file) {
    return new UniqueRowsByHash(
        step.names("fields/field"),
        step.flag("reject_duplicate_row"),
        step.text("error_description"));
  }

  private static Step uniqueRows(Tag step, KettleFile file) {
    return new UniqueRows(
        step.map(
            "fields/field",
            tag -> new UniqueRows.Key(tag.text("name"), tag.flag("case_insensitive", true))),
        step.textIf("count_rows", "count_field"),
        step.flag("reject_duplicate_row"),
        step.text("error_description"));
  }
}

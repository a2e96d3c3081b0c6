package samovar.steps.network;

import jakarta.mail.Folder;
import jakarta.mail.MessagingException;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.files.FileSelection;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.net.Problems;
import samovar.net.mail.MailAccount;
import samovar.net.mail.MailSearch;
import samovar.net.mail.Mailbox;
import samovar.net.mail.ReceivedMail;
import samovar.steps.Settings;
import samovar.steps.Source;

/**
 * Gives a row for each mail, and changes none. Texts may hold variables.
 *
 * @param folderField if not empty, each row of the input names a folder here, and goes on
 * @param first the number of the first mail that is looked at in each folder; or empty
 * @param last likewise
 * @param limit the most rows; empty or 0 for any number
 * @param stopsOnError whether a mail that cannot be read fails the step, rather than giving nulls
 */
public record MailInput(
    MailAccount account,
    String folder,
    String folderField,
    boolean withSubfolders,
    MailSearch search,
    String first,
    String last,
    String limit,
    List<Part> parts,
    boolean stopsOnError)
    implements Step {

  /** A field for a header has the header's name. */
  public record Part(String name, ReceivedMail.Item item) {}

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    if (!folderField.isEmpty()) {
      return new Reading(inputs.get(Operator.MAIN), context);
    }
    Reading reading = new Reading(Schema.EMPTY, context);
    return new Source(
        reading.schema(), out -> reading.accept(Operator.MAIN, FileSelection.NO_FIELDS, out));
  }

  private final class Reading implements Operator {
    private final StepContext context;
    private final RowTexts texts;
    private final BatchBuilder rows;
    private final Mailbox.Range range;
    private long left;

    Reading(Schema passed, StepContext context) {
      this.context = context;
      texts = new RowTexts(passed, context).with(folderField);
      rows = new BatchBuilder(passed.plus(parts.stream().map(this::fieldOf).toList()));
      int end = Settings.integer(last, 0, "the last mail", context);
      range =
          new Mailbox.Range(
              Math.max(1, Settings.integer(first, 1, "the first mail", context)),
              end > 0 ? end : Integer.MAX_VALUE);
      long most = Settings.wholeNumber(limit, 0, "the limit", context);
      left = most > 0 ? most : Long.MAX_VALUE;
    }

    @Override
    public Schema schema() {
      return rows.schema();
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      Mailbox mailbox = context.local(Mailbox.class, () -> new Mailbox(account, context));
      for (int i = 0; i < batch.size(); i++) {
        int row = i;
        String path =
            folderField.isEmpty()
                ? context.resolve(folder)
                : texts.at(batch, row).text(folderField);
        for (Folder one : mailbox.folders(path, withSubfolders)) {
          if (left > 0) {
            mailbox.visit(one, range, search, false, mail -> add(mail, batch, row, out));
          }
        }
      }
      out.emit(rows.build());
    }

    private boolean add(ReceivedMail mail, Batch passed, int row, Output out)
        throws MessagingException, IOException {
      @Nullable Object[] values = new Object[parts.size()];
      for (int i = 0; i < values.length; i++) {
        try {
          values[i] = mail.get(parts.get(i).item(), parts.get(i).name());
        } catch (MessagingException | IOException e) {
          if (stopsOnError || !mail.message().getFolder().isOpen()) {
            throw e;
          }
          context.log().warn("'" + parts.get(i).name() + "' is null: " + Problems.describe(e));
        }
      }
      rows.copyRow(passed, row, values);
      context.counters().add(Counters.Kind.INPUT, 1);
      if (rows.isFull(context.batchRows())) {
        out.emit(rows.build());
      }
      return --left > 0;
    }

    private Field fieldOf(Part part) {
      Field field = Field.of(context.resolve(part.name()), part.item().type);
      return switch (field.type()) {
        case INTEGER -> field.withSize(10, 0);
        case STRING -> field.withSize(250, -1);
        default -> field;
      };
    }
  }
}

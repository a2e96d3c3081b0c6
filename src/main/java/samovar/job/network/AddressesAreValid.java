package samovar.job.network;

import samovar.data.Failure;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;
import samovar.steps.quality.MailValidator;

/** Succeeds if all addresses, which have spaces between them, have the form of one. */
public record AddressesAreValid(String addresses) implements Entry {
  @Override
  public Result execute(Result previous, EntryContext context) {
    for (String address : context.resolve(addresses).strip().split(" +", -1)) {
      String complaint = MailValidator.complaintAbout(address);
      if (complaint != null) {
        throw new Failure(complaint);
      }
    }
    return previous.withErrors(0).withSuccess(true);
  }
}

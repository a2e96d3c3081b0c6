package samovar.job.entries;

import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Log;
import samovar.model.Result;

/** Logs a message under a subject; both may hold variables. It stands in for a message box too. */
public record LogMessage(String subject, String message, Log.Level level) implements Entry {
  @Override
  public boolean resetsErrors() {
    return false;
  }

  @Override
  public Result execute(Result previous, EntryContext context) {
    Log log = subject.isEmpty() ? context.log() : context.log().about(context.resolve(subject));
    String text = context.resolve(message);
    if (!text.isEmpty()) {
      if (level == Log.Level.ERROR) {
        log.error(text);
      } else {
        log.write(level, text);
      }
    }
    return previous.withSuccess(true);
  }
}

package samovar.launch;

import samovar.model.Result;

/** How a run has ended. Its errors have been logged. */
public record Ending(ExitCode code, Result result) {}

package samovar.report;

import java.util.List;

/**
 * What all pages of HTML share. They have no script and load nothing. Cells and bodies are HTML.
 */
public final class Page {
  private static final String FRAME =
      """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <title>%1$s</title>
      <style>
      body { font: 15px/1.45 sans-serif; color: #1f2933; background: #fff; margin: 1.5em 2em }
      h1 { font-size: 1.5em; margin: 0 } h2 { font-size: 1.1em; margin-top: 1.6em }
      .good { color: #2e7d32 } .bad { color: #c62828 } .path { color: #52606d; font-weight: normal; font-size: .8em }
      svg { max-width: 100%%; height: auto }
      pre { background: #f5f7fa; padding: .8em; white-space: pre-wrap; overflow-wrap: anywhere }
      pre.errors { background: #fff4f4 }
      table { border-collapse: collapse; font-variant-numeric: tabular-nums; margin-top: .8em }
      th, td { padding: .2em .7em; text-align: right; border-bottom: 1px solid #e4e7eb }
      th:first-child, td:first-child { text-align: left }
      tr.slowest { background: #fff6e0 } tr.failed { background: #fdd }
      </style>
      </head>
      <body>
      <h1>%1$s</h1>
      %2$s
      </body>
      </html>
      """;

  private Page() {}

  /** The {@code title} is plain text. */
  public static String of(String title, String body) {
    return FRAME.formatted(Markup.escape(title), body);
  }

  public static String table(List<String> rows) {
    return "<table>" + String.join("\n", rows) + "</table>";
  }

  public static String heading(List<String> cells) {
    return "<tr><th>" + String.join("</th><th>", cells) + "</th></tr>";
  }

  /** The {@code look} is "failed", "slowest" or empty. */
  public static String row(String look, List<String> cells) {
    return "<tr class='" + look + "'><td>" + String.join("</td><td>", cells) + "</td></tr>";
  }
}

package samovar.talend.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class RecordsTest {
  @Test
  void cutsAsSplitDoesWhereverAReadEnds() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 3000; round++) {
      String separator = List.of("\n", "\r\n", ";", ";;a").get(random.nextInt(4));
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(20), 0, 4).forEach(kind -> text.append("a;\r\n".charAt(kind)));
      TextLayout layout = new TextLayout(separator, "", "", "", 0, 0, -1, false, false);
      String regex = layout.hasLines() ? "\r\n|\r|\n" : Pattern.quote(separator);
      List<String> expected = new ArrayList<>(List.of(text.toString().split(regex, -1)));
      if (expected.get(expected.size() - 1).isEmpty()) {
        expected.remove(expected.size() - 1);
      }
      StringReader trickle =
          new StringReader(text.toString()) {
            @Override
            public int read(char[] target, int at, int length) throws IOException {
              return super.read(target, at, 1 + random.nextInt(4));
            }
          };

      Records records = new Records("text", trickle, layout);
      List<String> found = new ArrayList<>();
      for (String record = records.next(); record != null; record = records.next()) {
        found.add(record);
      }

      assertThat(found).isEqualTo(expected);
    }
  }
}

package cabinet.tools.calcula.reports;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;

/**
 * The HTML templates in {@code src/main/jte}, which the build compiles. They escape every value.
 */
final class Templates {
  private static final TemplateEngine ENGINE =
      TemplateEngine.createPrecompiled(
          null,
          ContentType.Html,
          Templates.class.getClassLoader(),
          "cabinet.tools.calcula.reports.templates");

  private Templates() {}

  static String render(String template, Object model) {
    StringOutput page = new StringOutput();
    ENGINE.render(template, model, page);
    return page.toString();
  }
}

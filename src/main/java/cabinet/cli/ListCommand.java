package cabinet.cli;

import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** A command that prints a list: as a table for people, or as JSON for programs. */
abstract class ListCommand<T> implements Runnable {
  final Cabinet cabinet;

  @Option(names = "--json", description = "Print an array of objects instead of a table.")
  boolean json;

  ListCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  abstract List<T> items();

  /** The table's columns, in order. */
  abstract List<TextTable.Column<T>> columns();

  abstract Map<String, Object> fields(T item);

  /** What to say in place of a table with no rows. */
  abstract String whenEmpty();

  @Override
  public void run() {
    List<T> items = items();
    if (json) {
      Json.print(cabinet.out(), items.stream().map(this::fields).toList());
    } else if (items.isEmpty()) {
      cabinet.tell(whenEmpty());
    } else {
      cabinet.out().print(TextTable.of(columns(), items));
    }
  }
}

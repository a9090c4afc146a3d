package cabinet.command;

import java.util.List;
import picocli.CommandLine.Option;

/** A command that prints a list: as a table for people, or as JSON for programs. */
public abstract class ListCommand<T> implements Runnable {
  protected final CommandContext context;

  @Option(names = "--json", description = "Print an array of objects instead of a table.")
  boolean json;

  protected ListCommand(CommandContext context) {
    this.context = context;
  }

  protected abstract List<T> items();

  /** The table's columns, in order. */
  protected abstract List<TextTable.Column<T>> columns();

  /** The item as {@code --json} gives it. */
  protected abstract Record fields(T item);

  /** What to say in place of a table with no rows. */
  protected abstract String whenEmpty();

  @Override
  public void run() {
    List<T> items = items();
    if (json) {
      JsonOutput.print(context.out(), items.stream().map(this::fields).toList());
    } else if (items.isEmpty()) {
      context.tell(whenEmpty());
    } else {
      context.out().print(TextTable.of(columns(), items));
    }
  }
}

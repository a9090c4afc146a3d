package cabinet.kernel.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cabinet.api.Action;
import cabinet.api.Description;
import cabinet.api.Device;
import cabinet.api.Game;
import cabinet.api.Key;
import cabinet.api.Option;
import cabinet.api.Pace;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.List;

/**
 * What the menu needs to know of a plug-in, kept beside its jar so that listing it runs none of it.
 */
record PluginManifest(
    String className,
    String id,
    String title,
    String blurb,
    List<Description.Control> controls,
    List<StoredOption> options,
    int pace,
    int format,
    int rules,
    int seats,
    List<StoredAction> actions) {
  /** An option of any kind. A range's values are its bounds. */
  record StoredOption(String kind, String key, String help, String preset, List<String> values) {
    static StoredOption of(Option option) {
      return switch (option) {
        case Option.Choice choice -> of("choice", option, choice.values());
        case Option.Range range ->
            of(
                "range",
                option,
                List.of(String.valueOf(range.least()), String.valueOf(range.most())));
        case Option.Line _ -> of("line", option, List.of());
        case Option.File _ -> of("file", option, List.of());
      };
    }

    private static StoredOption of(String kind, Option option, List<String> values) {
      return new StoredOption(kind, option.key(), option.help(), option.preset(), values);
    }

    Option toOption() {
      return switch (kind) {
        case "choice" -> new Option.Choice(key, help, preset, values);
        case "range" ->
            new Option.Range(
                key,
                help,
                preset,
                Integer.parseInt(values.get(0)),
                Integer.parseInt(values.get(1)));
        case "line" -> new Option.Line(key, help, preset);
        default -> new Option.File(key, help);
      };
    }
  }

  /** An action, as far as lists and previews show it. */
  record StoredAction(String name, String help, List<Integer> keys) {
    static StoredAction of(Action action) {
      return new StoredAction(
          action.name(),
          action.help(Device.TERMINAL),
          action.keys().stream().map(Key::code).toList());
    }

    Action toAction() {
      return Action.of(name, help, keys.stream().map(Key::new).toArray(Key[]::new));
    }
  }

  /** Asks a game about itself. */
  static PluginManifest of(Game<?, ?> game) {
    return Watchdog.call(() -> {
      Description told = requireNonNull(game.description(), "its description");
      return new PluginManifest(
          game.getClass().getName(),
          told.id(),
          told.title(),
          told.blurb(),
          told.controls(),
          told.options().stream().map(StoredOption::of).toList(),
          told.pace().millis(),
          told.format(),
          told.rules(),
          game.mostSeats(),
          game.actions().stream().map(StoredAction::of).toList());
    });
  }

  static PluginManifest read(InputStream in) {
    return new Gson().fromJson(new InputStreamReader(in, UTF_8), PluginManifest.class);
  }

  void write(OutputStream out) throws IOException {
    out.write(new GsonBuilder().setPrettyPrinting().create().toJson(this).getBytes(UTF_8));
  }

  Description toDescription() {
    return new Description(
        requireNonNull(id),
        requireNonNull(title),
        requireNonNull(blurb),
        List.copyOf(controls),
        options.stream().map(StoredOption::toOption).toList(),
        new Pace(pace),
        format,
        rules);
  }
}
